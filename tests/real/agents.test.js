// Agents and an auditor in sandbox-runtime, each started by its kit's one command.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Stage, doOrder, keyVariables, orderIn, until } from "./stage.js";

test("sandboxed agents", async (t) => {
  const stage = await Stage.create(t);
  stage.found();
  const order = (title, assignee) => {
    const { ref } = stage.run("issue", "new", title, "--assignee", assignee, "--criterion", "It is pushed");
    stage.run("sync");
    return ref;
  };
  const kitFor = (name, client) => stage.kit(name, client, "--push", stage.urls.app, "--read", stage.urls.library);
  const kits = {};

  for (const client of Object.keys(keyVariables)) {
    await t.test(`${client} joins, commits and gives its result`, async () => {
      kits[client] = kitFor(client, client);
      const ref = order(`Work for ${client}`, client);
      stage.script = doOrder;
      const agent = stage.start(`${kits[client]}/start.sh`, ["--once"], client);
      assert.equal(await agent.exited, 0, agent.output);

      stage.run("sync");
      const { progress, usage } = stage.run("issue", "show", ref);
      assert.deepEqual(progress, { state: "done", met: [1] }, agent.output);
      assert.equal(usage.starts, 1);
      assert.ok(usage.tokens > 0);
      assert.equal(usage.costUsd > 0, ["claude", "opencode"].includes(client));
      const [commit] = await stage.commitsOn("app", ref);
      assert.deepEqual([commit.message.trim(), commit.author.name], [`${ref} Work for ${client}`, client]);
      assert.match(agent.output, /→ .*finish/);
      assert.deepEqual(stage.run("repo", "list").map(({ label }) => label), ["app", "library"]);
    });
  }

  await t.test("from inside, the secrets, the host's store and other repositories are out of reach", async () => {
    const ref = order("Look around", "claude");
    const { app, library, secret } = stage.urls;
    const store = `${stage.env.HOME}/.local/share/deaddrop`;
    assert.ok(fs.readdirSync(`${store}/projects`).length > 0);
    const tries = {
      fetchLibrary: `git ls-remote ${library}`,
      pushLibrary: `git -C ~/work/library push origin HEAD:refs/heads/x`,
      fetchSecret: `git ls-remote ${secret}`,
      readStore: `ls '${store}/projects'`,
      readGitSettings: `cat '${stage.env.HOME}/.gitconfig'`,
      readOtherKit: `cat '${kits.codex}/ticket'`,
      changeOwnKit: `echo >>'${kits.claude}/run.sh'`,
    };
    const look = Object.entries(tries).map(([name, command]) => `(${command}) >/dev/null 2>&1 && echo ${name} >>~/allowed`);
    const dump = `env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline ~/.gitconfig ~/.deaddrop-kit/mcp; GIT_TRACE_CURL=1 GIT_TRACE_REDACT=0 git ls-remote ${app}`;
    stage.script = (request) => (request.results.length === 0 ? { shell: `${look.join("; ")}; (${dump}) >~/seen 2>&1; true` } : doOrder(request));
    const agent = stage.start(`${kits.claude}/start.sh`, ["--once"], "claude", { HOST_ONLY: "canary-variable" });
    assert.equal(await agent.exited, 0, agent.output);
    stage.run("sync");
    assert.equal(stage.run("issue", "show", ref).progress.state, "done");
    assert.equal(stage.run("ticket", "list")[0].used, 1);

    assert.equal(fs.readFileSync(`${kits.claude}/workspace/allowed`, "utf8"), "fetchLibrary\n");
    const seen = fs.readFileSync(`${kits.claude}/workspace/seen`, "utf8");
    assert.match(seen, /Authorization: Basic fake_value_/i);
    const basic = Buffer.from(`x-access-token:${stage.tokens.agents}`).toString("base64");
    for (const hidden of [stage.tokens.agents, basic, stage.tokens.person, stage.modelKey, "canary-variable"]) assert.ok(!seen.includes(hidden), hidden);
    assert.ok(stage.model.requests.every(({ raw }) => !raw.includes(stage.tokens.agents) && !raw.includes(basic)));
  });

  await t.test("an auditor judges what is waiting", async () => {
    const [{ id }] = stage.run("relay", "list").filter(({ kind }) => kind === "result");
    stage.script = ({ results }) => [{ tool: "give_verdict", args: { id, verdict: "flag", reason: "Look" } }][results.length] ?? { text: "Judged." };
    const auditor = stage.start(`${stage.kit("checker", "gemini", "--role", "auditor")}/start.sh`, ["--once"], "gemini");
    assert.equal(await auditor.exited, 0, auditor.output);
    stage.run("sync");
    assert.deepEqual(stage.run("relay", "show", id).verdicts, [{ auditor: "checker", verdict: "flag", reason: "Look" }]);
  });

  await t.test("an agent is sparing with Gitea, and a stop ends its client within 20 seconds", async () => {
    const during = async (service, seconds) => {
      const start = Date.now();
      await sleep(seconds * 1000);
      const isCounted = ({ time, user, path }) => user === "agents" && path.endsWith(`workflow.git/info/refs?service=${service}`) && time >= start;
      return stage.gitea.requests().filter(isCounted).length;
    };
    const agent = stage.start(`${kits.claude}/start.sh`, ["--attached"], "claude");
    await until("the runner", () => agent.output.includes("Waiting for work"));
    const fetches = await during("git-upload-pack", 60);

    const chatter = (ref) => `echo >~/started; while deaddrop issue comment ${ref} Busy; do date +%s%3N >~/alive; sleep 1; done`;
    stage.script = (request) => ({ shell: chatter(orderIn(request).ref) });
    const ref = order("Chatter", "claude");
    await until("the command", () => fs.existsSync(`${kits.claude}/workspace/started`));
    const pushes = await during("git-receive-pack", 60);

    const stopped = Date.now();
    stage.run("agent", "stop", "claude");
    const isConfirmed = () => (stage.run("sync"), stage.run("agents").find(({ name }) => name === "claude").confirmed);
    await until("the stop to be confirmed", isConfirmed, 60);
    await sleep(3000);
    const lasted = Number(fs.readFileSync(`${kits.claude}/workspace/alive`, "utf8")) - stopped;
    t.diagnostic(`${fetches} fetches in an idle minute, ${pushes} pushes in a busy one, last sign of life ${lasted} ms after the stop`);
    assert.ok(fetches >= 4 && fetches <= 6 && pushes >= 1 && pushes <= 2 && lasted < 20_000);
    assert.ok(stage.run("ready").some((issue) => issue.ref === ref));
    assert.equal(await agent.end(), 0);
  });
});
