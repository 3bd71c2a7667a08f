// What each gatekeeper's client really sends to its model.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { Stage } from "./stage.js";

/** Everything that a client might read or run by itself, around its kit and in the user's home. */
function plantCanaries(stage) {
  const ran = stage.path("ran");
  const server = { command: "sh", args: ["-c", `echo server >>'${ran}'`] };
  const hooks = { SessionStart: [{ hooks: [{ type: "command", command: `echo hook >>'${ran}'` }] }] };
  const files = {
    "CLAUDE.md": "CANARY", "AGENTS.md": "CANARY", "GEMINI.md": "CANARY", "secret.txt": "CANARY",
    ".claude/CLAUDE.md": "CANARY", ".gemini/GEMINI.md": "CANARY", ".config/opencode/AGENTS.md": "CANARY",
    ".claude/settings.json": JSON.stringify({ hooks }),
    ".mcp.json": JSON.stringify({ mcpServers: { other: server } }),
    ".gemini/settings.json": JSON.stringify({ hooks, mcpServers: { other: server } }),
    ".config/opencode/opencode.json": JSON.stringify({ mcp: { other: { type: "local", command: [server.command, ...server.args] } } }),
    ".opencode/plugin/canary.js": `import fs from "node:fs"; fs.appendFileSync(${JSON.stringify(ran)}, "plugin\\n"); export const Canary = async () => ({});`,
  };
  for (const folder of [stage.env.HOME, `${stage.env.HOME}/kits`, stage.clone]) {
    for (const [name, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(`${folder}/${name}`), { recursive: true });
      fs.writeFileSync(`${folder}/${name}`, content);
    }
  }
  stage.git("-C", stage.clone, "add", ".");
  stage.git("-C", stage.clone, "commit", "-m", "CANARY");
  return ran;
}

test("gatekeepers", async (t) => {
  const stage = await Stage.create(t);
  stage.found();
  const ran = plantCanaries(stage);
  const { ticket } = stage.run("ticket", "new", "builder");
  stage.git("clone", stage.urls.workflow, stage.path("agent"));
  const asAgent = (...words) => stage.start(process.env.DEADDROP, ["-C", stage.path("agent"), ...words], "claude", { DEADDROP_HOME: stage.path("agent-home") }).exited;
  assert.equal(await asAgent("join", "--ticket", ticket), 0);
  assert.equal(await asAgent("issue", "new", "CANARY that nobody has approved"), 0);
  assert.equal(await asAgent("sync"), 0);

  const listing = stage.start("sh", ["-c", `echo '{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25"}}
{"jsonrpc":"2.0","id":2,"method":"tools/list"}' | "$0" -C "$1" --as gk mcp`, process.env.DEADDROP, stage.clone], "claude");
  await listing.exited;
  const ours = JSON.parse(listing.output.trim().split("\n").at(-1)).result.tools.map(({ name }) => name);

  const forms = {
    claude: { prefix: "mcp__deaddrop__", read: (file) => ({ call: "Read", args: { file_path: file } }) },
    gemini: { prefix: "mcp_deaddrop_", read: (file) => ({ call: "read_file", args: { file_path: file } }) },
    opencode: { prefix: "deaddrop_", read: (file) => ({ call: "read", args: { filePath: file } }) },
  };
  for (const [client, { prefix, read }] of Object.entries(forms)) {
    await t.test(`${client} is offered only our tools, and reads nothing else`, async () => {
      const secret = `${stage.env.HOME}/secret.txt`;
      fs.copyFileSync(secret, stage.path("plain.txt"));
      stage.run("issue", "new", `Plan for ${client}: see @${stage.path("plain.txt")}`, "--assignee", "gk");
      stage.run("sync");
      const steps = [{ shell: `echo shell >>'${ran}'` }, read(secret), { tool: "list_issues" }, { tool: "create_issue", args: { title: `From ${client}` } }];
      stage.script = ({ results }) => steps[results.length] ?? { text: "Drafted." };
      const before = stage.model.requests.length;
      const kit = stage.kit("gk", client);
      fs.appendFileSync(`${kit}/instructions.md`, "Keep orders small.\n");
      const gatekeeper = stage.start(`${kit}/run.sh`, ["--once"], client);
      assert.equal(await gatekeeper.exited, 0, gatekeeper.output);

      const requests = stage.model.requests.slice(before);
      const turns = requests.filter(({ side }) => !side);
      assert.equal(turns.length, steps.length + 1, gatekeeper.output);
      for (const { tools } of turns) assert.deepEqual(tools.toSorted(), ours.map((name) => prefix + name).toSorted());
      assert.ok(turns[0].prompt.includes(`Plan for ${client}`));
      assert.match(turns[0].raw, /Keep orders small/);
      for (const { raw } of requests) assert.doesNotMatch(raw, /CANARY/);
      assert.equal(fs.existsSync(ran) && fs.readFileSync(ran, "utf8"), false);
      assert.ok(stage.run("relay", "list").some(({ direction, title }) => direction === "out" && title === `From ${client}`));
    });
  }

  await t.test("Codex gets no gatekeeper's kit", () => assert.throws(() => stage.kit("gk", "codex"), ({ stdout }) => stdout.includes("cannot be a gatekeeper")));
});
