import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import test from "node:test";

import { World, toolCall } from "./world.js";

const children = (pid) =>
  fs.readdirSync(`/proc/${pid}/task`).flatMap((task) => fs.readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").split(" ").filter(Boolean));
const usage = (pid) => ({
  handles: fs.readdirSync(`/proc/${pid}/fd`).length,
  children: children(pid).length,
  kilobytes: Number(/VmRSS:\s+(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, "utf8"))[1]),
});
const linuxOnly = { skip: process.platform !== "linux" && "reads /proc" };

test("10,000 calls leave handles, children and memory flat", linuxOnly, async (t) => {
  const world = new World(t);
  const ada = world.found();
  const { ref } = ada.run("issue", "new", "Subject");
  const server = world.enrol(ada, "builder").raw();
  const calls = [["ready"], ["get_issue", { ref }], ["brief", { ref }], ["recall", { query: "subject" }], ["get_issue", { ref: "nope" }], ["wait", { timeout: 0 }]];
  const run = async (count) => {
    for (let i = 0; i < count; ++i) {
      const call = i % 500 === 0 ? ["sync"] : i % 100 === 1 ? ["move_issue", { ref, lane: "Todo" }] : calls[i % calls.length];
      assert.ok((await server.ask(toolCall(i, ...call))).result);
    }
    await server.ask(toolCall(0, "sync"));
    return usage(server.pid);
  };
  const before = await run(1000);
  const after = await run(10000);
  // The background sync may be under way at either moment, with one child and its pipes.
  assert.ok(after.children <= 1 && after.handles <= before.handles + 12, JSON.stringify([before, after]));
  assert.ok(after.kilobytes - before.kilobytes < 4000, JSON.stringify([before, after]));
});

test("closing its input ends the server and its children, even in a stalled sync", linuxOnly, async (t) => {
  const world = new World(t);
  const agent = world.enrol(world.found(), "builder");
  agent.run("sync");
  const silent = net.createServer((socket) => socket.resume()).listen(0, "127.0.0.1");
  await once(silent, "listening");
  t.after(() => silent.close());
  const settings = `${agent.home}/projects/${agent.run("status").project}/store.json`;
  const remote = `http://127.0.0.1:${silent.address().port}/workflow.git`;
  fs.writeFileSync(settings, JSON.stringify({ ...JSON.parse(fs.readFileSync(settings, "utf8")), remote }));
  world.git("-C", agent.clone, "remote", "set-url", "origin", remote);

  const server = agent.raw();
  const [socket] = await once(silent, "connection");
  assert.equal(children(server.pid).length, 1);
  server.send(toolCall(1, "sync"));
  server.send({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 1 } });
  assert.equal((await server.ask(toolCall(2, "ready"))).id, 2);
  const hungUp = once(socket, "close");
  assert.equal(await server.end(), 0);
  await hungUp;
});

test("eight long-lived servers lose no acknowledged write, even those never synced by hand", async (t) => {
  const world = new World(t);
  world.found();
  const titles = await Promise.all(Array.from({ length: 8 }, async (_, n) => {
    const server = world.machine(`agent${n}`).raw();
    const written = [];
    for (let i = 0; i < 10; ++i) {
      written.push((await server.ask(toolCall(i, "create_issue", { title: `${n}.${i}` }))).result.structuredContent.title);
      if (i % 4 === 0) assert.equal((await server.ask(toolCall(i, "sync"))).result.isError, false);
    }
    return { server, written };
  }));
  for (const { server } of titles) await server.end();
  const published = world.machine("reader").run("issue", "list").map((issue) => issue.title);
  assert.deepEqual(published.sort(), titles.flatMap(({ written }) => written).sort());
});
