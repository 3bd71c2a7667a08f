import assert from "node:assert/strict";
import test from "node:test";

import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

import { World, request, toolCall } from "./world.js";

test("each role has its own small, annotated set of tools", async (t) => {
  const world = new World(t);
  const ada = world.found();
  const roles = { agent: world.enrol(ada, "builder"), gatekeeper: ada.as("gk"), auditor: world.enrol(ada, "checker", "auditor") };
  const names = {};
  for (const [role, user] of Object.entries(roles)) {
    const listed = await (await user.mcp("--role", role)).client.listTools();
    assert.ok(Buffer.byteLength(JSON.stringify(listed)) < 14000, role);
    assert.ok(listed.tools.every((tool) => typeof tool.annotations.readOnlyHint === "boolean"));
    names[role] = listed.tools.map((tool) => tool.name);
  }
  assert.deepEqual(names.auditor, ["get_issue", "pending_relays", "give_verdict", "wait", "sync"]);
  assert.deepEqual(names.agent.filter((name) => !names.gatekeeper.includes(name)), ["next", "finish", "ask", "ready", "claim", "release", "commits", "fetch_repos", "report", "sync"]);
  await assert.rejects((await roles.gatekeeper.mcp()).attempt("sync"), { code: -32602 });
});

test("the server refuses to start as a person or in the wrong role", async (t) => {
  const world = new World(t);
  const ada = world.found();
  assert.equal(await ada.as("Ada").raw().end(), 3);
  assert.equal(await ada.raw().end(), 3);
  assert.equal(await world.enrol(ada, "builder").raw(["--role", "gatekeeper"]).end(), 3);
  assert.equal(await ada.as("gk").raw(["--epiq"]).end(), 3);
});

test("the gatekeeper delegates and follows up in the stateless revision", async (t) => {
  const world = new World(t);
  const ada = world.found();
  const builder = await world.enrol(ada, "builder").mcp();
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
  const gk = await world.connect(ada.as("gk").launch(["mcp", "--role", "gatekeeper"]), client, StdioClientTransport);
  assert.equal(client.getNegotiatedProtocolVersion(), "2026-07-28");
  assert.ok((await gk.toolNames()).includes("outbox"));

  const assignee = (await gk.call("members")).items.filter((member) => member.role === "agent").map((member) => member.name);
  const { ref, awaitingApproval } = await gk.call("create_issue", { title: "Add a health check", assignee });
  assert.ok(awaitingApproval);
  await builder.call("wait", { timeout: 0 });
  const woken = builder.call("wait");
  ada.approveAll();
  assert.equal((await woken).arrived[0].issue, ref);
  assert.equal((await gk.call("wait")).arrived[0].kind, "draft approved");

  await builder.call("report", { ref, text: "It answers 200" });
  await builder.call("sync");
  ada.run("sync");
  assert.ok((await gk.call("wait", { timeout: 1 })).timedOut);
  ada.approveAll();
  const [{ text, author, trust }] = (await gk.call("wait")).arrived;
  assert.deepEqual([text, author, trust], ["It answers 200", "builder", "cleared"]);
});

test("every handshake version is agreed, and an unknown stateless one is refused", async (t) => {
  const server = new World(t).found().as("gk").raw();
  for (const [asked, agreed] of [["2024-11-05"], ["2025-03-26"], ["2025-06-18"], ["2025-11-25"], ["1999-01-01", "2025-11-25"]])
    assert.equal((await server.ask(request(1, "initialize", { protocolVersion: asked }))).result.protocolVersion, agreed ?? asked);
  const { error } = await server.ask(request(2, "server/discover", { _meta: { "io.modelcontextprotocol/protocolVersion": "2099-01-01" } }));
  assert.equal(error.code, -32022);
  assert.ok(error.data.supported.includes("2026-07-28"));
});

test("bad input gets the protocol's error, and the server goes on", async (t) => {
  const server = new World(t).found().as("gk").raw();
  const cases = [
    ['{"jsonrpc":', -32700], ["1,2", -32700], ["7", -32600], ["[]", -32600], [{ id: 1, method: "ping" }, -32600],
    [request({}, "ping"), -32600], [request(1, "resources/list"), -32601], [request(1, "tools/call", []), -32602],
    [toolCall(1, "nope"), -32602], [toolCall(1, "get_issue", "text"), -32602],
    [toolCall(1, "create_issue", { title: "x".repeat(5 << 20) }), -32600],
  ];
  for (const [message, code] of cases) assert.equal((await server.ask(message)).error.code, code);
  assert.equal((await server.ask(toolCall(1, "get_issue", { ref: 7 }))).result.isError, true);
  await server.ask(request(1, "initialize", { protocolVersion: "2025-03-26" }));
  assert.equal((await server.ask(toolCall(1, "get_issue", { ref: 7 }))).error.code, -32602);
  assert.deepEqual((await server.ask([request(1, "ping"), { jsonrpc: "2.0", method: "x" }, request(2, "ping")])).map((reply) => reply.id), [1, 2]);
  assert.equal(await server.end(), 0);
});

test("a wait holds nothing up, and a cancelled one is never answered and loses nothing", async (t) => {
  const ada = new World(t).found();
  const server = ada.as("gk").raw();
  server.send(toolCall("slow", "wait", { timeout: 600 }));
  assert.equal((await server.ask(toolCall("quick", "boards"))).id, "quick");
  server.send({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: "slow" } });
  await server.ask(request(1, "ping"));
  ada.run("issue", "new", "News");
  const { id, result } = await server.ask(toolCall("again", "wait"));
  assert.deepEqual([id, result.structuredContent.arrived[0].title], ["again", "News"]);
});

test("lists are paged, and a cut reply says how to get all of it", async (t) => {
  const world = new World(t);
  const agent = await world.enrol(world.found(), "builder").mcp();
  const body = '"検\\😀\u0001'.repeat(3300);
  const { ref } = await agent.call("create_issue", { title: "Long", body });
  for (let i = 0; i < 50; ++i) {
    await agent.call("create_issue", { title: `${i} ${"検".repeat(290)}` });
    await agent.call("comment", { ref, text: `Comment ${i} ${"x".repeat(400)}` });
  }
  const titles = [];
  for (let offset = 0; offset !== undefined; ) {
    const page = await agent.call("ready", { offset });
    assert.ok(page.items.every((item) => item.author === "builder" && item.trust === "agent" && !("description" in item)));
    titles.push(...page.items.map((item) => item.title));
    offset = page.nextOffset;
  }
  assert.equal(new Set(titles).size, 51);

  const cut = await agent.call("get_issue", { ref });
  assert.match(cut.cut, /part=1/);
  assert.match(cut.comments.at(-1).body, /^Comment 49/);
  let json = "";
  for (let part = 1, parts = 1; part <= parts; ++part) {
    const piece = await agent.call("get_issue", { ref, part });
    json += piece.json;
    parts = piece.parts;
  }
  assert.equal(JSON.parse(json).description, body);
  await agent.call("brief", { ref });
  await agent.call("recall", { query: "検" });
});
