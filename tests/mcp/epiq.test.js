import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";

import { World } from "./world.js";

async function epiq(user, env = {}) {
  const connection = await user.world.connect(user.launch(["mcp", "--epiq"], env));
  const used = new Set();
  const envelope = async (name, args, isError) => {
    used.add(`epiq_${name}`);
    const result = await connection.attempt(`epiq_${name}`, args);
    assert.equal(result.isError, isError, `${name}: ${result.content[0].text}`);
    return JSON.parse(result.content[0].text);
  };
  return {
    connection,
    used,
    call: async (name, args) => (await envelope(name, args, false)).value,
    says: async (name, args) => (await envelope(name, args, false)).message,
    refuses: async (name, args) => assert.deepEqual(Object.keys(await envelope(name, args, true)), ["message"]),
  };
}

test("every tool works with Epiq's arguments and envelope", async (t) => {
  const world = new World(t);
  const user = world.machine();
  world.git("-C", user.clone, "commit", "--allow-empty", "--message", "code");
  const { connection, used, call, says, refuses } = await epiq(user);
  assert.equal(connection.client.getServerVersion().name, "epiq");
  await refuses("issue_list");
  assert.equal((await call("project_init", { userName: "Ada", autoSync: false })).stateBranch, "__epiq_state__");
  await refuses("project_init");
  assert.deepEqual(await call("actor_assume", { name: " Relay/Ada " }), { userId: "A898ND8", userName: "relay/ada", registered: true });
  await refuses("actor_assume", { name: "other" });

  const { id: boardId } = await call("board_create", { title: "Ops" });
  assert.deepEqual(await call("board_title_edit", { boardId: boardId.toLowerCase(), title: " Oper\nations " }), { id: boardId, title: "Oper ations" });
  await call("board_description_edit", { boardId, description: "Be brief" });
  const lane = async (title) => (await call("swimlane_create", { boardId, title })).id;
  const [todo, shipped, spare] = [await lane("Todo"), await lane("Done?"), await lane("Spare")];
  await call("swimlane_title_edit", { swimlaneId: shipped, title: "Shipped" });
  await call("swimlane_description_edit", { swimlaneId: todo, description: "Newest last" });
  await call("swimlane_rule_set", { swimlaneId: shipped, rule: "done", on: true });
  await call("swimlane_move", { swimlaneId: shipped, boardId, position: { at: "start" } });
  await call("swimlane_delete", { swimlaneId: spare });
  assert.deepEqual(await call("swimlane_list", { boardId }), [
    { id: shipped, title: "Shipped", boardId, rules: ["done"], countsDone: true },
    { id: todo, title: "Todo", boardId, description: "Newest last" },
  ]);

  const created = await call("issue_create", { title: "First", parentId: todo, description: "Text", tagNames: ["bug"], assigneeNames: ["Bob"] });
  assert.deepEqual([created.laneDescription, created.boardDescription], ["Newest last", "Be brief"]);
  const [issueId, tagId, bob] = [created.id, created.tags[0].id, created.assignees[0].id];
  const second = (await call("issue_create", { title: "Second", parentId: todo })).id;
  assert.equal(await says("issue_title_edit", { issueId, title: "First" }), "No changes made");
  assert.deepEqual(await call("issue_description_edit", { issueId, description: " " }), { id: issueId, description: "" });
  await refuses("issue_move", { issueId, parentId: todo, position: { at: "before" } });
  await call("issue_move", { issueId: second, parentId: todo, position: { at: "before", sibling: issueId } });
  assert.deepEqual((await call("issue_list", { boardId })).map((row) => row.title), ["Second", "First"]);
  assert.deepEqual(await call("issue_list", { tag: "BUG", query: "fir" }), [{ id: issueId, title: "First", swimlane: "Todo", swimlaneId: todo, tags: ["bug"], assignees: ["Bob"] }]);
  const batch = await call("issue_close", { issueIds: [second, "ZZZZZZZ"] });
  assert.deepEqual([batch.done, batch.failed.length], [[{ id: second }], 1]);
  assert.deepEqual(await call("issue_reopen", { issueId: second }), { id: second, parentId: todo });
  await refuses("issue_reopen", { issueId: second });

  const { id: commentId } = await call("issue_comment_add", { issueId, body: " draft " });
  assert.equal((await call("issue_comment_edit", { commentId, body: "1\n2\n3\n4" })).body, "1\n2\n3\n4");
  for (const body of ["a", "b", "c"]) await call("issue_comment_add", { issueId, body });
  const got = await call("issue_get", { idOrRef: `${issueId.slice(1, 4)}-${issueId.slice(4)}` });
  assert.deepEqual([got.comments[0].body, got.comments[0].author, typeof got.olderComments, got.boardIds, "isClosed" in got], ["1\n2\n3", "relay/ada", "string", [boardId], false]);
  await (await epiq(user, { EPIQ_USER_NAME: "other" })).refuses("issue_comment_delete", { commentId });
  await call("issue_comment_delete", { commentId });
  await refuses("issue_comment_edit", { commentId, body: "again" });
  fs.writeFileSync(world.path("a.gif"), "GIF89a..");
  const { fileName } = await call("issue_attachment_add", { issueId, filePath: world.path("a.gif") });
  await refuses("issue_attachment_add", { issueId, filePath: world.path(".gitconfig") });

  assert.deepEqual((await call("issue_tag_add", { issueIds: [second], tagName: "bug" })).tag, { id: tagId, name: "bug" });
  await call("issue_tag_remove", { issueId, tagId });
  await call("tag_remove", { tagId });
  assert.deepEqual(await call("issue_list", { tag: "bug" }), []);
  await call("tag_restore", { tagId });
  assert.equal((await call("issue_list", { tag: "bug", brief: false }))[0].id, second);

  await refuses("issue_assignee_add", { issueId, assigneeName: "Nobody" });
  assert.equal((await call("issue_assignee_add", { issueId, self: true })).assignee.name, "relay/ada");
  await call("issue_assignee_remove", { issueId, assigneeId: bob });
  assert.equal((await call("contributor_remove", { contributorId: bob })).name, "removed");
  await refuses("contributor_remove", { contributorId: "A898ND8" });
  await call("contributor_restore", { contributorId: bob });
  assert.deepEqual((await call("contributor_list")).find((row) => row.id === bob), { id: bob, name: "Bob", isExternal: true });
  assert.equal((await call("contributor_email_suggest")).candidates[0].email, "ada@example.org");
  await call("contributor_email_link", { email: "ada@example.org", contributorId: bob });
  assert.deepEqual((await call("contributor_email_link", { email: "Ada@Example.org" })).contested, ["Bob"]);
  await call("contributor_email_unlink", { email: "ada@example.org", contributorId: bob });
  assert.deepEqual((await call("contributor_email_list")).git, { email: "ada@example.org", linkedToMe: true });

  const { id: goalId } = await call("goal_create", { name: "Launch" });
  await refuses("goal_create", { name: "LAUNCH" });
  await call("goal_rename", { goalId, name: "Release" });
  await call("goal_description_edit", { goal: "release", description: "Soon" });
  assert.match(await says("issue_goal_set", { issueId, goal: "Other" }), /Created/);
  await call("issue_goal_set", { issueId, goal: "Release" });
  await call("issue_move", { issueId, parentId: shipped });
  assert.deepEqual((await call("goal_list"))[0], { id: goalId, name: "Release", done: 1, total: 1, description: "Soon", boards: [{ id: boardId }] });
  assert.deepEqual((await call("board_list")).find((row) => row.id === boardId).goals[0].members, [{ id: issueId, done: true }]);
  const code = world.path("api");
  world.git("init", code);
  for (const [text, message] of [["// TODO\nold();\n", `${issueId} Start`], ["// TODO\nconsole.log(1);\n", `Go on\n\nEpiq-Ref: ${issueId}`]]) {
    fs.writeFileSync(`${code}/a.test.js`, text);
    world.git("-C", code, "add", ".");
    world.git("-C", code, "commit", "--message", message);
  }
  assert.equal((await call("issue_stats", { idOrRef: issueId })).shape.commits, 0);
  const url = `${await world.serve()}/api`;
  await refuses("repo_connect", { url: code });
  await refuses("repo_connect", { url, confirm: true });
  const { preview, repos } = await call("repo_connect", { url });
  assert.deepEqual([preview.commits, preview.ticketCommits, preview.latest.subject, repos], [2, 2, "Go on", undefined]);
  await call("repo_connect", { url, confirm: true });
  const [repo] = (await call("repo_list")).repos;
  assert.deepEqual([repo.label, repo.branches, repo.cloned], ["api", "default", true]);
  const { shape, tests, flags, comments, languages } = await call("issue_stats", { idOrRef: issueId });
  assert.deepEqual([shape.commits, shape.insertions, shape.deletions, shape.selfChurn, shape.filesAdded], [2, 3, 1, 1, 1]);
  assert.deepEqual([tests.testLinesAdded, flags.debugPrintLinesAdded, comments.todoLinesAdded, languages.introduced], [3, 1, 1, ["JavaScript"]]);
  assert.deepEqual((await call("goal_stats", { goal: "Release" })).shape, shape);
  assert.equal((await call("repo_disconnect", { repo: "api" })).repos, undefined);
  await call("issue_goal_set", { issueId, goal: null });
  await call("goal_remove", { goalId });
  assert.deepEqual((await call("goal_list")).map((goal) => goal.total), [0]);

  assert.equal((await call("state_get")).nodes[issueId].log[0].action, "add.issue");
  assert.ok(!fs.existsSync(`${user.clone}/.claude`));
  assert.equal((await call("skill_install")).written, true);
  fs.appendFileSync(`${user.clone}/.claude/skills/epiq/SKILL.md`, "mine");
  await refuses("skill_install");
  assert.equal((await call("sync")).pushed, true);
  assert.equal(world.git("-C", world.remote, "show", `__epiq_state__:.epiq/media/${fileName}`), "GIF89a..");
  assert.ok(world.machine("reader").run("log").every((entry) => entry.state === "applied"));
  fs.renameSync(world.remote, world.path("away"));
  assert.equal((await call("sync")).offline, true);

  assert.deepEqual([...used].sort(), (await connection.toolNames()).sort());
});

test("identity comes from Epiq's variables, and is never a person's", async (t) => {
  const world = new World(t);
  const ada = world.found();
  const user = world.machine();
  const id = "0123456789ABCDEFGHJKMNPQRS";
  const pinned = await epiq(user, { EPIQ_USER_NAME: "Build Bot", EPIQ_USER_ID: id });
  assert.deepEqual(await pinned.call("actor_assume", { name: "build bot" }), { userId: id.slice(-7), userName: "Build Bot", registered: true });
  assert.equal(await user.raw(["--epiq", "one"], { EPIQ_USER_NAME: "two" }).end(), 2);
  assert.equal(await user.raw(["--epiq"], { EPIQ_USER_ID: id }).end(), 2);
  assert.equal(await ada.raw(["--epiq", "ada"]).end(), 3);

  ada.run("member", "add", "agent", "--role", "agent");
  const onHost = await epiq(ada);
  await onHost.refuses("actor_assume", { name: "gk" });
  await onHost.refuses("actor_assume", { name: "Ada" });
});
