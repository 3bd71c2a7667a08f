// A team's whole job through the official client: separate homes, and a Git server over HTTP.
import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { World } from "./world.js";

/** For each of ten tasks, the numbers of those that it waits for. */
const BLOCKERS = [[], [1], [1], [1], [2, 3], [3, 4], [4], [5, 6], [6, 7], [8, 9]];

/** The gatekeeper drafts the tasks, three agents do them, and the person decides whatever needs a person. */
async function carryOut(t, letsRun) {
  const world = new World(t);
  await world.serveHttp();
  const ada = world.found();
  const agents = await Promise.all(["ant", "bee", "cat"].map((name) => world.enrol(ada, name).mcp()));
  const gk = await ada.as("gk").mcp("--role", "gatekeeper");
  const orders = BLOCKERS.map((after, i) => ({ title: `Task ${i + 1}`, criterion: ["It builds", "It is tested"], after }));
  const refs = (await gk.call("create_plan", { orders, goal: "Launch" })).orders.map((order) => order.ref);

  const finished = [];
  const approvedNotes = new Set();
  const heard = new Set();
  let decisions = 0;
  let isOver = false;

  const work = async (agent) => {
    while (!isOver && finished.length < refs.length) {
      const { order } = await agent.call("next", { wait: 2 });
      if (!order) continue;
      assert.ok(BLOCKERS[refs.indexOf(order.ref)].every((number) => finished.includes(refs[number - 1])), `${order.title} came too early`);
      finished.push(order.ref);
      await agent.call("finish", { ref: order.ref, result: "done", met: order.criteria.map((_, i) => i + 1), note: `agent-words-${order.ref}` });
    }
  };
  // Under a mandate the person's machine is left alone until the gatekeeper has heard it all.
  const decide = async () => {
    while (!isOver) {
      const isAway = letsRun && decisions > 0 && heard.size < refs.length;
      if (!isAway) ada.run("sync");
      for (const relay of isAway ? [] : ada.run("relay", "list", "--urgent")) {
        decisions++;
        if (relay.kind === "plan") ada.run("relay", "approve", relay.id, ...(letsRun ? ["--run"] : []));
        else ada.run("relay", "accept", relay.id);
        if (relay.kind === "result") for (const ref of relay.issues) approvedNotes.add(ref);
      }
      if (letsRun && isAway) assert.deepEqual(ada.run("relay", "list", "--urgent").filter((relay) => relay.issues.length < refs.length), []);
      isOver = approvedNotes.size === refs.length;
      await pause(300);
    }
  };
  const follow = async () => {
    while (!isOver) {
      const { arrived } = await gk.call("wait", { timeout: 1 });
      for (const { issue, progress } of arrived) if (progress?.state === "done") heard.add(issue);
      const held = JSON.stringify([arrived, await gk.call("list_issues"), await gk.call("get_issue", { ref: finished.at(-1) ?? refs[0] }).catch(() => null)]);
      for (const [, ref] of held.matchAll(/agent-words-(\w+)/g)) assert.ok(approvedNotes.has(ref), `the note on ${ref} came without approval`);
    }
  };
  await Promise.all([...agents.map(work), decide(), follow()].map((role) => role.catch((error) => {
    isOver = true;
    throw error;
  })));

  assert.deepEqual([...finished].sort(), [...refs].sort(), "each is done exactly once");
  assert.deepEqual(ada.run("relay", "list"), []);
  assert.deepEqual(ada.run("status").alarms, []);
  assert.equal((await gk.call("goals")).items[0].done, refs.length);
  assert.ok(JSON.stringify(await gk.call("get_issue", { ref: refs[0] })).includes(`agent-words-${refs[0]}`));
  return decisions;
}

test("ten dependent tasks that are let run cost two decisions", async (t) => {
  assert.equal(await carryOut(t, true), 2);
});

test("without a mandate they cost eleven", async (t) => {
  assert.equal(await carryOut(t, false), 11);
});

test("a wait reports progress, and one that is abandoned loses nothing", async (t) => {
  const world = new World(t);
  const ada = world.found();
  const gk = await ada.as("gk").mcp("--role", "gatekeeper");
  const { ref } = await gk.call("create_issue", { title: "Task" });

  const giveUp = new AbortController();
  const abandoned = gk.client.callTool({ name: "wait", arguments: {} }, undefined, { signal: giveUp.signal, onprogress: () => giveUp.abort("heard of progress") });
  await assert.rejects(abandoned, /heard of progress/);
  ada.approveAll();
  await pause(300);
  assert.deepEqual((await gk.call("wait")).arrived.map((arrival) => arrival.issue), [ref]);
});

test("a model's slips are answered with what would work", async (t) => {
  const world = new World(t);
  const ada = world.found();
  const { ref } = ada.run("issue", "new", "Task");
  ada.run("sync");
  const agent = await world.enrol(ada, "builder").mcp();
  await agent.call("next");

  const slip = await agent.attempt("finish", { ref, status: "done" });
  assert.ok(slip.isError);
  assert.match(slip.content[0].text, /ref, result, met, note/);
  const { tools } = await agent.client.listTools();
  assert.equal(tools.find((tool) => tool.name === "create_issue").inputSchema.properties.title.maxLength, 300);
  await agent.call("report", { ref, text: "A long line of a report.\n".repeat(600) });
  await agent.call("close_issue", { ref });
});
