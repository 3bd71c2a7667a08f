// A real Gitea over HTTPS, with private repositories in the organisation "acme". Gitea refuses to run as root.
import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import https from "node:https";
import path from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const organisation = "acme";
const administrator = "keeper";

// The backquotes keep a # or ; in a path from starting a comment.
const configuration = (folder, host, port, { certFile, keyFile }) => `
[server]
PROTOCOL = https
HTTP_ADDR = ${host}
HTTP_PORT = ${port}
ROOT_URL = https://${host}:${port}/
CERT_FILE = \`${certFile}\`
KEY_FILE = \`${keyFile}\`
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
[service]
DISABLE_REGISTRATION = true
REQUIRE_SIGNIN_VIEW = true
[repository]
FORCE_PRIVATE = true
DEFAULT_BRANCH = main
[actions]
ENABLED = false
[cron.update_checker]
ENABLED = false
[log]
MODE = console
LEVEL = Warn
ROOT_PATH = \`${folder}\`
logger.access.MODE = access
ACCESS_LOG_TEMPLATE = {{.Start.UnixMilli}} {{.Identity}} {{.Ctx.Req.Method}} {{.Ctx.Req.URL.RequestURI}} {{.ResponseWriter.Status}}
[log.access]
MODE = file
LEVEL = Info
FILE_NAME = access.log
FLAGS = none
LOG_ROTATE = false
`;

/** Starts `gitea` from PATH, with all its files in the folder. Every method but `requests` gives a promise. */
export async function startGitea({ folder, host, port, certificates }) {
  folder = path.resolve(folder);
  const url = `https://${host}:${port}`;
  const ca = fs.readFileSync(certificates.ca);
  const password = randomBytes(16).toString("hex");
  const settings = path.join(folder, "app.ini");
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(settings, configuration(folder, host, port, certificates));

  // Gitea wants the name of its user, and in a user namespace the uid may have none.
  const options = { cwd: folder, env: { PATH: process.env.PATH, HOME: folder, USER: "gitea", GITEA_WORK_DIR: folder } };
  const run = (...words) => execFileSync("gitea", ["--config", settings, ...words], { ...options, encoding: "utf8", stdio: "pipe" });
  run("migrate");
  const account = ["--username", administrator, "--password", password, "--email", `${administrator}@example.org`];
  run("admin", "user", "create", "--admin", "--must-change-password=false", ...account);

  const server = spawn("gitea", ["--config", settings, "web"], { ...options, stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(server, "exit");
  let said = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (data) => (said += data));

  async function stop() {
    // Asked politely, it waits for open connections, and nothing it holds is worth keeping.
    server.kill("SIGKILL");
    await exited;
  }

  /** The administrator's request to a path under /api/v1. Gives the parsed answer, and throws unless that is a success. */
  async function api(method, route, body) {
    const headers = { "Content-Type": "application/json" };
    const auth = `${administrator}:${password}`;
    const request = https.request(`${url}/api/v1${route}`, { method, headers, ca, auth, agent: false });
    const [response] = await once(request.end(JSON.stringify(body)), "response");
    const answer = await text(response);
    const status = response.statusCode;
    if (status >= 300) throw Object.assign(new Error(`Gitea answered ${method} ${route} with ${status}: ${answer}`), { status });
    return answer ? JSON.parse(answer) : undefined;
  }

  async function untilListening() {
    const deadline = Date.now() + 60_000;
    for (;;) {
      try {
        return await api("GET", "/version");
      } catch (error) {
        if (error.code !== "ECONNREFUSED" || server.exitCode !== null || Date.now() > deadline) throw error;
      }
      await sleep(100);
    }
  }

  try {
    await untilListening();
    await api("POST", "/orgs", { username: organisation, visibility: "private" });
  } catch (error) {
    await stop();
    throw new Error(`Gitea did not start: ${error.message}\n${said}`, { cause: error });
  }

  return {
    url,
    api,
    stop,

    /** Gives a token that can do all that the user can, through Git and through the API. */
    async addUser(name) {
      await api("POST", "/admin/users", { username: name, email: `${name}@example.org`, password, must_change_password: false });
      return (await api("POST", `/users/${name}/tokens`, { name: "test", scopes: ["all"] })).sha1;
    },

    async addRepository(name, { autoInit = false } = {}) {
      return (await api("POST", `/orgs/${organisation}/repos`, { name, private: true, auto_init: autoInit })).clone_url;
    },

    /** The repository is given by its name, and the permission is "read" or "write". */
    allow(user, repository, permission) {
      return api("PUT", `/repos/${organisation}/${repository}/collaborators/${user}`, { permission });
    },

    /** Writers may push to the branch, which need not exist yet, but may not force a push or delete it. */
    protect(repository, branch) {
      const rule = { rule_name: branch, enable_push: true, enable_force_push: false };
      return api("POST", `/repos/${organisation}/${repository}/branch_protections`, rule);
    },

    /** `time` is when it began, in milliseconds since 1970. `user` is null without a sign-in, and `path` includes the query. */
    requests() {
      const lines = fs.readFileSync(path.join(folder, "access.log"), "utf8").matchAll(/^(\d+) (\S+) (\S+) (\S+) (\d+)\n/gm);
      return [...lines].map(([, time, user, method, route, status]) => ({
        time: Number(time),
        user: user === "-" ? null : user,
        method,
        path: route,
        status: Number(status),
      }));
    },
  };
}
