// The Anthropic Messages API, as Claude Code and opencode use it.
const blocks = (content) => (typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []));
const textOf = (list) => list.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n");
const error = (message, type = "invalid_request_error") => ({ type: "error", error: { type, message } });

function callFor(step, { tools }) {
  const opencode = tools.some((name) => name === "bash" || name.startsWith("deaddrop_"));
  if (step.shell !== undefined) return [opencode ? "bash" : "Bash", { command: step.shell, description: "Run a command" }];
  // Claude Code also runs a tool that it has deferred, so there is no need to search for it first.
  return [step.call ?? (opencode ? "deaddrop_" : "mcp__deaddrop__") + step.tool, step.args];
}

export const anthropic = {
  name: "anthropic",
  generates: /\/messages$/,
  error,
  wrongKey: error("invalid x-api-key", "authentication_error"),
  isSide: (body, request) => request.tools.length === 0,
  schema: (body) => (body.output_config?.format ?? body.output_format)?.schema,

  lookUp(path, tokens) {
    if (path.endsWith("/count_tokens")) return { input_tokens: tokens };
    if (path.endsWith("/models")) return { data: [], has_more: false, first_id: null, last_id: null };
  },

  read({ tools = [], messages = [] }) {
    const said = messages.filter((message) => message.role === "user").flatMap((message) => blocks(message.content));
    return {
      tools: tools.map((tool) => tool.name),
      prompt: textOf(said),
      results: said.filter((block) => block.type === "tool_result").map((block) => textOf(blocks(block.content))),
    };
  },

  write(reply, step, { id, body, request, usage }) {
    let block = { type: "text", text: step.text };
    let empty = { text: "" };
    let delta = { type: "text_delta", text: step.text };
    if (step.text === undefined) {
      const [name, input] = callFor(step, request);
      block = { type: "tool_use", id: `toolu_${id}`, name, input };
      empty = { input: {} };
      delta = { type: "input_json_delta", partial_json: JSON.stringify(input) };
    }
    const stop = { stop_reason: block.type === "text" ? "end_turn" : "tool_use", stop_sequence: null };
    const cache = { cache_creation_input_tokens: 0, cache_read_input_tokens: 0 };
    const used = { input_tokens: usage.input, ...cache, output_tokens: usage.output };
    const message = { id: `msg_${id}`, type: "message", role: "assistant", model: body.model };
    if (!body.stream) return reply.json({ ...message, content: [block], ...stop, usage: used });
    reply.events([
      { type: "message_start", message: { ...message, content: [], stop_reason: null, usage: { ...used, output_tokens: 1 } } },
      { type: "content_block_start", index: 0, content_block: { ...block, ...empty } },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: stop, usage: used },
      { type: "message_stop" },
    ]);
  },
};
