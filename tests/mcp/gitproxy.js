// The two servers of the sandbox test: Git over HTTP behind a token, and a proxy that enforces a generated
// policy and swaps the placeholder for that token. Run as its own process, since the test blocks at times.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";

import YAML from "yaml";

const { ROOT, TOKEN, PLACEHOLDER } = process.env;
const basic = (password) => `Basic ${Buffer.from(`x-access-token:${password}`).toString("base64")}`;

const git = http.createServer(async (request, response) => {
  if (request.headers.authorization !== basic(TOKEN)) return response.writeHead(401, { "WWW-Authenticate": "Basic" }).end();
  const [path, query = ""] = request.url.split("?");
  const backend = spawn("git", ["http-backend"], {
    env: {
      PATH: process.env.PATH, GIT_PROJECT_ROOT: ROOT, GIT_HTTP_EXPORT_ALL: "1", REMOTE_USER: "agent", PATH_INFO: path, QUERY_STRING: query,
      REQUEST_METHOD: request.method, CONTENT_TYPE: request.headers["content-type"], HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
    },
  });
  request.pipe(backend.stdin);
  const output = Buffer.concat(await backend.stdout.toArray());
  const split = output.indexOf("\r\n\r\n");
  const headers = Object.fromEntries(output.subarray(0, split).toString().split("\r\n").map((line) => line.split(": ")));
  response.writeHead(parseInt(headers.Status ?? "200"), headers).end(output.subarray(split + 4));
});

function isAllowed(method, url) {
  const { endpoints } = YAML.parse(fs.readFileSync(`${ROOT}/policy.yaml`, "utf8")).network_policies.git_repositories;
  const endpoint = endpoints.find(({ host, port }) => host === url.hostname && port === Number(url.port));
  // As in OpenShell, rules bind only with these two settings.
  if (endpoint && (endpoint.protocol !== "rest" || endpoint.enforcement !== "enforce")) return true;
  return endpoint?.rules.some(({ allow }) =>
    allow.method === method && allow.path === url.pathname && Object.entries(allow.query ?? {}).every(([name, value]) => url.searchParams.get(name) === value));
}

const proxy = http.createServer((request, response) => {
  const url = new URL(request.url);
  // OpenShell says why in JSON, which Git does not show.
  if (!isAllowed(request.method, url)) return response.writeHead(403, { "Content-Type": "application/json" }).end('{"error":"policy_denied"}');
  const headers = { ...request.headers };
  if (headers.authorization === basic(PLACEHOLDER)) headers.authorization = basic(TOKEN);
  const target = { host: "127.0.0.1", port: git.address().port, path: url.pathname + url.search, method: request.method, headers };
  request.pipe(http.request(target, (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers))));
});

await Promise.all([once(git.listen(0, "127.0.0.1"), "listening"), once(proxy.listen(`${ROOT}/proxy.sock`), "listening")]);
console.log(git.address().port);
process.stdin.on("end", () => process.exit()).resume();
