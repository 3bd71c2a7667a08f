// Many agents write and sync at once against Gitea, and then plain Git does the same. It prints figures, and checks
// only that nothing is lost.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import fs from "node:fs";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

import { Stage } from "./stage.js";

const agents = [...Array(16).keys()];
const rounds = 3;

test("agents that sync at once", async (t) => {
  const stage = await Stage.create(t);
  stage.found();
  const { ref } = stage.run("issue", "new", "Task");
  const { ticket } = stage.run("ticket", "new", "fleet");
  const run = (program, words, more) => promisify(execFile)(program, words, { env: { ...stage.env, ...more } });
  const deaddrop = (agent, ...words) => run(process.env.DEADDROP, ["-C", stage.clone, ...words], { DEADDROP_HOME: stage.path(`agent-${agent}`) });
  const git = (agent, ...words) => run("git", ["-C", stage.path(`plain-${agent}`), ...words]);
  for (const agent of agents) {
    await deaddrop(agent, "join", "--ticket", ticket);
    stage.git("clone", "--branch", "__epiq_state__", stage.urls.workflow, stage.path(`plain-${agent}`));
  }

  async function contend(what, round) {
    const began = Date.now();
    let slowest = 0;
    const work = async (agent) => {
      for (let i = 0; i < rounds; i++) {
        const start = Date.now();
        await round(agent);
        slowest = Math.max(slowest, Date.now() - start);
      }
    };
    await Promise.all(agents.map(work));
    const seconds = (Date.now() - began) / 1000;
    const syncs = agents.length * rounds;
    const requests = stage.gitea.requests().filter(({ time }) => time >= began).length;
    t.diagnostic(`${what}: ${(syncs / seconds).toFixed(2)} syncs a second, the slowest ${slowest / 1000} s, ${(requests / syncs).toFixed(1)} requests for each`);
  }

  await contend("Deaddrop", async (agent) => {
    await deaddrop(agent, "issue", "comment", ref, "Noted.");
    await deaddrop(agent, "sync");
  });
  stage.run("sync");
  assert.equal(stage.run("issue", "show", ref).comments.length, agents.length * rounds);

  // It waits at random for up to 50 ms after a lost race, and twice as long after each further one, up to 3.2 s.
  await contend("plain Git", async (agent) => {
    for (let attempt = 0; ; attempt++) {
      await git(agent, "fetch");
      await git(agent, "reset", "--hard", "@{upstream}");
      fs.appendFileSync(stage.path(`plain-${agent}/log-${agent}`), "Noted.\n");
      await git(agent, "add", ".");
      await git(agent, "commit", "--message", "Noted");
      if (await git(agent, "push").catch(() => null)) return;
      await sleep(Math.random() * 50 * 2 ** Math.min(attempt, 6));
    }
  });
});
