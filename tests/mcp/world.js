// Real repositories and homes in a temporary folder, and the official clients on the real program.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { webcrypto } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

// Debian 12 has Node.js 18, where this is not yet a global.
globalThis.crypto ??= webcrypto;

export const program = process.env.DEADDROP;

export class World {
  constructor(t) {
    this.root = fs.mkdtempSync(path.join(os.tmpdir(), "deaddrop-"));
    this.env = { PATH: process.env.PATH, HOME: this.root, GIT_CONFIG_NOSYSTEM: "1" };
    this.remote = this.path("acme/workflow.git");
    this.count = 0;
    this.endings = [];
    fs.writeFileSync(this.path(".gitconfig"), "[user]\nname = Ada\nemail = ada@example.org\n[init]\ndefaultBranch = main\n");
    this.git("init", "--bare", this.remote);
    t.after(async () => {
      await Promise.all(this.endings.map((end) => end()));
      this.stopHttp?.();
      fs.rmSync(this.root, { recursive: true, force: true });
    });
  }

  path(name) {
    return path.join(this.root, name);
  }

  git(...args) {
    return execFileSync("git", args, { env: this.env, encoding: "utf8", stdio: "pipe" });
  }

  /** Serves every repository here with `git daemon`, and gives its address. */
  async serve() {
    const probe = net.createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address();
    await once(probe.close(), "close");
    const words = ["--verbose", "--listen=127.0.0.1", `--port=${port}`, "--export-all", `--base-path=${this.root}`];
    const daemon = spawn(`${this.git("--exec-path").trim()}/git-daemon`, words, { env: this.env });
    this.endings.push(() => daemon.kill());
    await once(daemon.stderr, "data");
    return `git://127.0.0.1:${port}`;
  }

  /** Later clones use HTTP on loopback, with a token that Git's configuration holds. */
  async serveHttp() {
    const server = spawn(process.execPath, ["gitproxy.js"], { env: { ...this.env, ROOT: this.root, TOKEN: "token" }, stdio: ["pipe", "pipe", "inherit"] });
    this.stopHttp = () => server.stdin.end();
    this.env.DEADDROP_SYNC_SECONDS = "1";
    const port = Number((await once(server.stdout, "data"))[0]);
    this.git("config", "--global", "http.extraHeader", `Authorization: Basic ${Buffer.from("x-access-token:token").toString("base64")}`);
    this.remote = `http://127.0.0.1:${port}/acme/workflow.git`;
  }

  machine(as = "") {
    const folder = this.path(`machine${++this.count}`);
    this.git("clone", this.remote, `${folder}/clone`);
    return new User(this, `${folder}/home`, `${folder}/clone`, as);
  }

  /** A protected project: its root, on whose machine there is a gatekeeper named "gk". */
  found() {
    const root = this.machine();
    root.run("init");
    root.run("member", "add", "gk", "--role", "gatekeeper");
    return root;
  }

  enrol(owner, name, role = "agent") {
    const user = this.machine(name);
    const { key } = user.run("join", "--root", owner.run("status").root);
    owner.run("sync");
    owner.run("member", "approve", key, "--role", role);
    return user;
  }

  async connect(launch, client = new Client({ name: "test", version: "1" }), Transport = StdioClientTransport) {
    const transport = new Transport(launch);
    await client.connect(transport);
    this.endings.push(() => client.close());
    return new Connection(client, transport);
  }
}

class User {
  constructor(world, home, clone, name) {
    Object.assign(this, { world, home, clone, name });
  }

  as(name) {
    return new User(this.world, this.home, this.clone, name);
  }

  launch(args, env = {}) {
    return { command: program, args: ["-C", this.clone, ...args], env: { ...this.world.env, DEADDROP_HOME: this.home, DEADDROP_AS: this.name, ...env } };
  }

  run(...words) {
    const { command, args, env } = this.launch([...words, "--json"]);
    return JSON.parse(execFileSync(command, args, { env, encoding: "utf8" }));
  }

  approveAll() {
    this.run("sync");
    return this.run("relay", "approve", ...this.run("relay", "list").map((relay) => relay.id));
  }

  mcp(...args) {
    return this.world.connect(this.launch(["mcp", ...args]));
  }

  /** The server with no client library in between. */
  raw(words = [], variables = {}) {
    const { command, args, env } = this.launch(["mcp", ...words], variables);
    const child = spawn(command, args, { env, stdio: ["pipe", "pipe", "ignore"] });
    const exited = once(child, "exit").then(([status]) => status);
    const lines = readline.createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    const server = {
      pid: child.pid,
      send: (message) => child.stdin.write(`${typeof message === "string" ? message : JSON.stringify(message)}\n`),
      next: async () => JSON.parse((await lines.next()).value),
      ask: (message) => (server.send(message), server.next()),
      end: () => (child.stdin.end(), exited),
    };
    child.stdin.on("error", () => {});
    this.world.endings.push(server.end);
    return server;
  }
}

class Connection {
  constructor(client, transport) {
    Object.assign(this, { client, transport });
  }

  attempt(name, args = {}) {
    return this.client.callTool({ name, arguments: args });
  }

  /** The structured result of a call that must succeed within the budget. */
  async call(name, args = {}) {
    const result = await this.attempt(name, args);
    assert.equal(result.isError, false, result.content[0].text);
    assert.deepEqual(JSON.parse(result.content[0].text), result.structuredContent);
    assert.ok(Buffer.byteLength(JSON.stringify(result)) < 16000, `${name} is over its budget`);
    return result.structuredContent;
  }

  async toolNames() {
    return (await this.client.listTools()).tools.map((tool) => tool.name);
  }
}

export const request = (id, method, params) => ({ jsonrpc: "2.0", id, method, params });
export const toolCall = (id, name, args = {}) => request(id, "tools/call", { name, arguments: args });
