// The whole job by clicks in the window, with Gitea, sandbox-runtime and Claude Code. The clicks are those of
// tests/desktop/runnerstests.cpp.
import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";

import { Stage, doOrder, orderIn } from "./stage.js";

test("from an empty project, a plan is drafted, approved, carried out by two agents and accepted", async (t) => {
  const stage = await Stage.create(t);
  const criterion = ["It is pushed"];
  const orders = [{ title: "Cart", criterion, assignee: ["one"] }, { title: "Search", criterion, assignee: ["two"] }, { title: "Checkout", criterion, after: ["1", "2"] }];
  let hasHung = false;
  stage.script = (request) => {
    const { title } = orderIn(request);
    if (!title) return request.prompt.includes("Ship the shop") && request.results.length === 0 ? { tool: "create_plan", args: { orders } } : { text: "Nothing to do." };
    if (title !== "Checkout" || hasHung) return doOrder(request);
    hasHung = true;
    return { shell: "echo $$ >~/hanging; sleep 999" };
  };

  const parts = {
    workflow: stage.urls.workflow,
    app: stage.urls.app,
    modelUrl: stage.model.url,
    modelKey: stage.modelKey,
    gitToken: stage.tokens.agents,
    authority: stage.env.GIT_SSL_CAINFO,
    credentialHelper: `!f() { echo username=person; echo password=${stage.tokens.person}; }; f`,
  };
  const clicks = path.join(path.dirname(process.env.DEADDROP), "desktop-tests");
  const variables = { REAL_PARTS: JSON.stringify(parts), QTEST_FUNCTION_TIMEOUT: "900000", GITHUB_TOKEN: "", ANTHROPIC_API_KEY: "", LC_ALL: "C.UTF-8" };
  const window = stage.start(clicks, ["runners", "aPlanIsCarriedOutByClicksFromAnEmptyProject"], "claude", variables);
  assert.equal(await window.exited, 0, window.output);

  const branches = await stage.gitea.api("GET", "/repos/acme/app/branches");
  assert.deepEqual(branches.map(({ commit }) => commit.message.trim().split(" ")[1]).sort(), ["Cart", "Checkout", "Search", "commit"]);
  const gatekeepers = stage.model.requests.filter((request) => !request.side && !orderIn(request).title);
  assert.ok(gatekeepers.length >= 2);
  assert.ok(gatekeepers.every(({ tools }) => tools.every((name) => name.startsWith("mcp__deaddrop__"))));
  // The notes reach it only once they have been accepted, which is after it has heard of all three results.
  const firstWithNotes = gatekeepers.findIndex(({ raw }) => raw.includes("Pushed "));
  assert.ok(gatekeepers.slice(0, firstWithNotes < 0 ? undefined : firstWithNotes).some(({ prompt }) => prompt.includes('"state":"done"')));
});
