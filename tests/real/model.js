// A scripted model for the real clients: it speaks each service's API, and a function decides what it says.
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { buffer } from "node:stream/consumers";
import zlib from "node:zlib";

import { anthropic } from "./model-anthropic.js";
import { gemini } from "./model-gemini.js";
import { openai } from "./model-openai.js";

const decoders = { gzip: zlib.gunzipSync, zstd: zlib.zstdDecompressSync };

function apiOf({ url, headers }) {
  if (headers["anthropic-version"] || url.includes("/messages")) return anthropic;
  return headers["x-goog-api-key"] || url.includes("/v1beta/") ? gemini : openai;
}

function carries({ url, headers }, key) {
  const inQuery = new URLSearchParams(url.split("?")[1]).get("key");
  const bearer = headers.authorization?.replace(/^Bearer /, "");
  return Boolean(key) && [headers["x-api-key"], headers["x-goog-api-key"], bearer, inQuery].includes(key);
}

function replyTo(response) {
  return {
    json: (value, status = 200) => response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value)),
    events(events) {
      response.writeHead(200, { "content-type": "text/event-stream" });
      for (const event of events) response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
      response.end();
    },
  };
}

/**
 * Serves on a free port of `host`. `url` has no path, so a client that wants "/v1" needs it added.
 *
 * `script` is given each request of a client's main loop as { api, raw, tools, prompt, results }, and returns one of:
 *   { shell: "command" }            call the client's own shell tool
 *   { tool: "finish", args: {} }    call Deaddrop's MCP tool of that name
 *   { call: "Read", args: {} }      call a tool by its exact name; a string as `args` is Codex's free-form input
 *   { text: "..." }                 end the turn
 * A tool is called even if it was not offered, so that a test can see the client refuse it.
 *
 * `requests` holds every request that carried the key. Those that `script` is not asked about have `side: true`:
 * look-ups, and requests that offer no tools, which is also what a gatekeeper sends if its MCP server did not start.
 */
export async function serveModel({ host = "127.0.0.1", tls, key, script }) {
  const requests = [];

  async function answer(api, incoming, reply) {
    const bytes = await buffer(incoming);
    if (!carries(incoming, key)) return reply.json(api.wrongKey, 401);

    const raw = String(decoders[incoming.headers["content-encoding"]]?.(bytes) ?? bytes);
    const body = raw ? JSON.parse(raw) : {};
    const path = incoming.url.split("?")[0];
    const request = { api: api.name, raw, ...api.read(body) };
    const generates = incoming.method === "POST" && api.generates.test(path);
    if (!generates || api.isSide(body, request)) request.side = true;
    const id = requests.push(request);
    const input = Math.ceil(raw.length / 4);

    if (!generates) {
      const value = api.lookUp(path, input);
      return value ? reply.json(value) : reply.json(api.error(`There is nothing at ${path}.`), 404);
    }
    const step = request.side ? { text: sideText(api.schema(body)) } : await script(request);
    if (!["shell", "tool", "call", "text"].some((kind) => typeof step?.[kind] === "string"))
      throw new Error(`The script returned ${JSON.stringify(step)}.`);
    const usage = { input, output: Math.ceil(JSON.stringify(step).length / 4) };
    api.write(reply, { args: {}, ...step }, { id, path, body, request, usage });
  }

  function handle(incoming, response) {
    const api = apiOf(incoming);
    const reply = replyTo(response);
    // Clients retry a 500 for minutes, but show a 400 and stop.
    answer(api, incoming, reply).catch((error) => reply.json(api.error(`The mock model failed: ${error.message}`), 400));
  }

  const server = tls ? https.createServer(tls, handle) : http.createServer(handle);
  // On this status Codex leaves WebSockets for plain streaming at once.
  const refusal = "HTTP/1.1 426 Upgrade Required\r\ncontent-length: 0\r\n\r\n";
  server.on("upgrade", (_, socket) => socket.on("error", () => {}).end(refusal));
  await once(server.listen(0, host), "listening");
  return {
    url: `${tls ? "https" : "http"}://${host.includes(":") ? `[${host}]` : host}:${server.address().port}`,
    requests,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

/** Titles, routing and the like ask for a few words, or for JSON of a given form. */
function sideText(schema) {
  return schema ? JSON.stringify(sample(schema)) : "Scripted work";
}

function sample(schema) {
  if (schema.enum) return schema.enum[0];
  const type = String([schema.type].flat()[0]).toLowerCase();
  if (type === "object")
    return Object.fromEntries(Object.entries(schema.properties ?? {}).map(([name, inner]) => [name, sample(inner)]));
  return { array: [], boolean: false, integer: schema.minimum ?? 1, number: schema.minimum ?? 0 }[type] ?? "Scripted work";
}
