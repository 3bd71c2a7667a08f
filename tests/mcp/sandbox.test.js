// The whole set-up: agents in bubblewrap with no network and no view of the host's home, whose only way to
// Git is a proxy that enforces the generated policy.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import test from "node:test";

import { World } from "./world.js";

const system = ["/usr", "/lib", "/lib64", "/bin", "/etc"].flatMap((folder) => ["--ro-bind-try", folder, folder]);
const isolation = ["--unshare-all", "--die-with-parent", ...system, "--dev", "/dev", "--proc", "/proc", "--tmpfs", "/tmp"];
const probe = spawnSync("bwrap", [...isolation, "true"], { encoding: "utf8" });
if (probe.status !== 0) {
  console.log(`Skipped: namespaces are unavailable here: ${probe.error ?? probe.stderr}`);
  process.exit(77);
}

const TOKEN = randomBytes(20).toString("hex");
const PLACEHOLDER = "openshell:resolve:env:GITHUB_TOKEN";

class Sandbox {
  constructor(world, name) {
    this.world = world;
    this.folder = world.path(`sandboxes/${name}`);
    this.env = { PATH: "/usr/bin:/bin", HOME: "/sandbox", GITHUB_TOKEN: PLACEHOLDER, http_proxy: "http://127.0.0.1:3128" };
  }

  /** `env` is all that the command itself gets. */
  launch(words, env = this.env) {
    const bridge = "socat TCP-LISTEN:3128,bind=127.0.0.1,fork,reuseaddr UNIX:/proxy.sock </dev/null >/dev/null 2>&1 & " +
      'until grep -q :0C38 /proc/net/tcp; do kill -0 $! || exit; sleep 0.01; done; exec env -i "$@"';
    const mounts = ["--bind", this.folder, "/sandbox", "--bind", this.world.path("proxy.sock"), "/proxy.sock"];
    const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
    return { command: "bwrap", args: [...isolation, ...mounts, "--chdir", "/sandbox", "sh", "-c", bridge, "sh", ...variables, ...words], env: { PATH: "/usr/bin:/bin" } };
  }

  sh(script) {
    const { command, args, env } = this.launch(["sh", "-c", script]);
    const { status, stdout, stderr } = spawnSync(command, args, { env, encoding: "utf8" });
    return { status, output: stdout + stderr };
  }

  /** As a client would that expands nothing, and passes on almost no environment. */
  mcp() {
    const { command, args, env } = JSON.parse(fs.readFileSync(`${this.folder}/mcp.json`, "utf8")).mcpServers.deaddrop;
    return this.world.connect(this.launch([command, ...args], { PATH: this.env.PATH, HOME: this.env.HOME, http_proxy: "", ...env }));
  }
}

test("work goes out, is claimed, reported, audited, approved and read, and the token stays outside", async (t) => {
  const world = new World(t);
  const servers = spawn(process.execPath, ["gitproxy.js"], { env: { ...world.env, ROOT: world.root, TOKEN, PLACEHOLDER }, stdio: ["pipe", "pipe", "inherit"] });
  t.after(() => servers.stdin.end());
  const port = Number((await once(servers.stdout, "data"))[0]);
  const url = (name) => `http://127.0.0.1:${port}/acme/${name}.git`;
  for (const name of ["app", "library", "private"]) world.git("init", "--bare", world.path(`acme/${name}.git`));
  const ada = world.found();
  ada.run("policy", "set", "--passes", "1");

  const sandboxes = {};
  for (const [name, role] of [["checker", "auditor"], ["builder", "agent"]]) {
    const sandbox = (sandboxes[name] = new Sandbox(world, name));
    ada.run("sandbox", name, "--role", role, "--url", url("workflow"), "--push", url("app"), "--read", url("library"), "--out", sandbox.folder);
    fs.copyFileSync(`${sandbox.folder}/policy.yaml`, world.path("policy.yaml"));
    // One asks to be enrolled, and the other has a ticket. Neither has Deaddrop but for the kit's copy.
    const ticket = role === "agent" ? ada.run("ticket", "new", name).ticket : "";
    const { status, output } = sandbox.sh(`export DEADDROP_TICKET=${ticket}; ./setup.sh && ./setup.sh`);
    assert.equal(status, 0, output);
    ada.run("sync");
    if (!ticket) ada.run("member", "approve", ...new RegExp(`member approve (\\S+) --role ${role}`).exec(output).slice(1), "--role", role);
  }
  assert.deepEqual(ada.run("repo", "list").map(({ label }) => label), ["app", "library"]);
  const builder = await sandboxes.builder.mcp();
  const checker = await sandboxes.checker.mcp();
  const entry = JSON.parse(ada.run("sandbox", "gk").files[0].content).mcpServers.deaddrop;
  const gk = await world.connect({ ...entry, env: { ...world.env, DEADDROP_HOME: entry.env.DEADDROP_HOME } });

  const { ref } = await gk.call("create_issue", { title: "Add a health check" });
  ada.approveAll();
  await builder.call("sync");
  assert.equal((await builder.call("ready")).items[0].ref, ref);
  assert.deepEqual(await builder.call("claim", { ref }), { holder: "builder", confirmed: true });
  const commit = `cd work/app && git commit -q --allow-empty -m "${ref} Add it" && git push -q origin HEAD:refs/heads/health`;
  assert.equal(sandboxes.builder.sh(commit).status, 0);
  assert.equal(world.git("-C", world.path("acme/app.git"), "log", "--format=%an", "health"), "builder\n");
  await builder.call("report", { ref, text: "It is on the branch health" });
  await builder.call("sync");

  let relay;
  while (!(relay = (await checker.call("pending_relays")).items.find(({ text }) => text.includes("branch health"))))
    assert.ok(!(await checker.call("wait")).timedOut);
  assert.throws(() => ada.approveAll());
  await checker.call("give_verdict", { id: relay.id, verdict: "pass" });
  await checker.call("sync");
  assert.deepEqual((await gk.call("get_issue", { ref })).comments, []);
  ada.approveAll();
  assert.equal((await gk.call("get_issue", { ref })).comments[0].body, "It is on the branch health");

  const inside = (script) => sandboxes.builder.sh(script);
  assert.equal(inside(`git ls-remote ${url("library")}`).status, 0);
  assert.match(inside(`git -C work/app push ${url("library")} HEAD:refs/heads/x`).output, /403/);
  assert.match(inside(`git ls-remote ${url("private")}`).output, /403/);
  assert.match(inside(`http_proxy= git ls-remote ${url("app")}`).output, /connect/i);
  assert.match(inside(`GITHUB_TOKEN=guess git ls-remote ${url("app")}`).output, /Authentication failed/);
  assert.notEqual(inside(`ls ${ada.home}`).status, 0);
  const denied = inside(`git init -q other && git -C other remote add origin ${url("private")} && .local/bin/deaddrop -C other sync --json`);
  assert.equal(JSON.parse(denied.output).error.code, "proxy-denied");

  const seen = inside(`env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline; GIT_TRACE_CURL=1 GIT_TRACE_REDACT=0 git ls-remote ${url("app")}; ` +
    "find /sandbox -name '*.sample' -prune -o -name program -prune -o -type f -exec cat {} +").output;
  const onTheWire = (password) => Buffer.from(`x-access-token:${password}`).toString("base64");
  assert.ok(seen.includes(onTheWire(PLACEHOLDER)));
  assert.ok(!seen.includes(TOKEN) && !seen.includes(onTheWire(TOKEN)));
});
