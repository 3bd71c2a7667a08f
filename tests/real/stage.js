// What every test here stands on: Gitea, a scripted model, and a person's machine with nothing of this one's on it.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { makeCertificates } from "./certificates.js";
import { startGitea } from "./gitea.js";
import { serveModel } from "./model.js";

assert.deepEqual(Object.keys(os.networkInterfaces()), ["lo"], "These tests run only through ./dev real, with no network but loopback.");

export const keyVariables = { claude: "ANTHROPIC_API_KEY", codex: "OPENAI_API_KEY", gemini: "GEMINI_API_KEY", opencode: "ANTHROPIC_API_KEY" };

export async function until(what, holds, seconds = 180) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(500)) {
    const value = await holds();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

export class Stage {
  /** Gitea has the repositories workflow, app, library and secret. The agents' token may write to all four. */
  static async create(t) {
    const stage = new Stage();
    // Codex will not keep its files under /tmp.
    stage.root = fs.realpathSync(fs.mkdtempSync("/var/tmp/deaddrop-real-"));
    stage.running = [];
    t.after(() => stage.close());
    const certificates = makeCertificates(stage.path("certificates"), ["127.0.0.2", "127.0.0.3"]);
    const gitea = (stage.gitea = await startGitea({ folder: stage.path("gitea"), host: "127.0.0.2", port: 3000, certificates }));
    stage.tokens = { person: await gitea.addUser("person"), agents: await gitea.addUser("agents") };
    stage.urls = {};
    for (const name of ["workflow", "app", "library", "secret"]) {
      stage.urls[name] = await gitea.addRepository(name, { autoInit: name !== "workflow" });
      for (const user of ["person", "agents"]) await gitea.allow(user, name, "write");
    }
    await gitea.protect("workflow", "__epiq_state__");

    stage.modelKey = `dummy-${randomBytes(16).toString("hex")}`;
    stage.script = () => ({ text: "Nothing to do." });
    stage.model = await serveModel({ host: "127.0.0.3", tls: certificates, key: stage.modelKey, script: (request) => stage.script(request) });

    const home = stage.path("home of a [person]");
    fs.mkdirSync(home);
    stage.env = { PATH: process.env.PATH, HOME: home, GIT_SSL_CAINFO: certificates.ca, NODE_EXTRA_CA_CERTS: certificates.ca };
    return stage;
  }

  path(name) {
    return path.join(this.root, name);
  }

  /** A protected project with a gatekeeper named "gk", made on the command line. */
  found() {
    this.clone = `${this.env.HOME}/workflow`;
    this.git("config", "--global", "user.name", "Ada");
    this.git("config", "--global", "user.email", "ada@example.org");
    this.git("config", "--global", "credential.helper", `!f() { echo username=person; echo password=${this.tokens.person}; }; f`);
    this.git("clone", this.urls.workflow, this.clone);
    this.run("init");
    this.run("member", "add", "gk", "--role", "gatekeeper");
  }

  git(...words) {
    return execFileSync("git", words, { env: this.env, encoding: "utf8", stdio: "pipe" });
  }

  run(...words) {
    return JSON.parse(execFileSync(process.env.DEADDROP, ["-C", this.clone, ...words, "--json"], { env: this.env, encoding: "utf8" }));
  }

  /** Makes a complete kit in the person's home, and gives its folder. */
  kit(name, client, ...words) {
    const kit = this.run("sandbox", name, "--client", client, "--model-url", this.model.url, "--out", `${this.env.HOME}/kits/${name}-${client}`, ...words);
    assert.equal(kit.warning, undefined);
    return kit.folder;
  }

  /** Starts a program with the agents' token and the model's key. `end` closes its input, and gives its status. */
  start(program, words, client, variables = {}) {
    const env = { ...this.env, GITHUB_TOKEN: this.tokens.agents, [keyVariables[client]]: this.modelKey, ...variables };
    const child = spawn(program, words, { env, cwd: this.root });
    const exited = once(child, "close").then(([status]) => status);
    const started = { output: "", exited, end: () => (child.stdin.end(), exited) };
    child.stdin.on("error", () => {});
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (started.output += data));
    this.running.push(started);
    return started;
  }

  async commitsOn(repository, branch) {
    return (await this.gitea.api("GET", `/repos/acme/${repository}/commits?sha=${branch}`)).map(({ commit }) => commit);
  }

  async close() {
    await Promise.all(this.running.map((started) => started.end()));
    await this.model?.close();
    await this.gitea?.stop();
    fs.rmSync(this.root, { recursive: true, force: true });
  }
}

/** The ref and title of the order in an agent's prompt. */
export function orderIn({ prompt }) {
  const [, ref, title] = /# Order (\w+): (.*)/.exec(prompt) ?? [];
  return { ref, title };
}

/** What a model does for an order: one commit on a branch of its own, and a result. */
export function doOrder(request) {
  const { ref, title } = orderIn(request);
  const commit = `cd ~/work/app && git checkout -q -B ${ref} origin/main && echo ${ref} >${ref}.txt && git add . && git commit -q -m '${ref} ${title}' && git push -q -u origin ${ref}`;
  return [{ shell: commit }, { tool: "finish", args: { ref, result: "done", met: [1], note: `Pushed ${ref}.` } }][request.results.length] ?? { text: "Finished." };
}
