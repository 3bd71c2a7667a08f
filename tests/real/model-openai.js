// The OpenAI Responses API, as Codex uses it.
const textOf = (said) => (typeof said === "string" ? said : (said ?? []).flatMap((part) => part.text ?? []).join("\n"));
const error = (message, code = null) => ({ error: { message, type: "invalid_request_error", param: null, code } });

/** A tool in a namespace is "namespace.name", and one that the service runs itself has only a type. */
function namesOf(tools, prefix = "") {
  return tools.flatMap(({ type, name, tools: inner }) =>
    type === "namespace" ? namesOf(inner, name === "functions" ? "" : `${name}.`) : prefix + (name ?? type),
  );
}

function callOf(fullName, args) {
  const [name, namespace] = fullName.split(".").reverse();
  if (typeof args === "string") return { type: "custom_tool_call", name, namespace, input: args };
  return { type: "function_call", name, namespace, arguments: JSON.stringify(args) };
}

function itemFor(step, { tools }) {
  if (step.text !== undefined)
    return { type: "message", role: "assistant", content: [{ type: "output_text", text: step.text, annotations: [] }] };
  if (step.call) return callOf(step.call, step.args);
  const name = step.tool ? `mcp__deaddrop.${step.tool}` : "exec_command";
  // Codex leaves a command that takes longer than this running, and reports only its output so far.
  const args = step.tool ? step.args : { cmd: step.shell, yield_time_ms: 30000 };
  if (tools.includes(name) || !tools.includes("exec")) return callOf(name, args);
  // In "code mode" the other tools are functions for a script that the model gives to "exec".
  const code = `const result = await tools.${name.replace(".", "__")}(${JSON.stringify(args)});
text(result.output ?? result.content?.[0]?.text ?? result);`;
  return callOf("exec", `// @exec: {"yield_time_ms": 600000}\n${code}`);
}

export const openai = {
  name: "openai",
  generates: /\/responses$/,
  error,
  wrongKey: error("Incorrect API key provided.", "invalid_api_key"),
  isSide: (body, request) => request.tools.length === 0 || Boolean(body.text?.format?.schema),
  schema: (body) => body.text?.format?.schema,

  lookUp(path, tokens) {
    if (path.endsWith("/input_tokens")) return { object: "response.input_tokens", input_tokens: tokens };
    // This must not parse as Codex's own catalogue: given an empty one, it refuses to start.
    if (path.endsWith("/models")) return { object: "list", data: [] };
  },

  read({ tools, input = [] }) {
    const items = typeof input === "string" ? [{ role: "user", content: input }] : input;
    return {
      // The newer models are given their tools as items of the input.
      tools: [...new Set(namesOf([...(tools ?? []), ...items.flatMap((item) => item.tools ?? [])]))],
      prompt: items.flatMap((item) => (item.role === "user" ? textOf(item.content) : [])).join("\n"),
      results: items.filter((item) => item.call_id && item.type.endsWith("_call_output")).map((item) => textOf(item.output)),
    };
  },

  write(reply, step, { id, body, request, usage }) {
    const speaks = step.text !== undefined;
    const item = { id: `item_${id}`, status: "completed", ...(speaks ? {} : { call_id: `call_${id}` }), ...itemFor(step, request) };
    const begun = { id: `resp_${id}`, object: "response", model: body.model, status: "in_progress", output: [] };
    const used = {
      input_tokens: usage.input,
      input_tokens_details: { cached_tokens: 0 },
      output_tokens: usage.output,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: usage.input + usage.output,
    };
    const response = { ...begun, status: "completed", output: [item], usage: used };
    if (!body.stream) return reply.json(response);
    const opened = { ...item, status: "in_progress", ...(speaks && { content: [] }) };
    const delta = { type: "response.output_text.delta", item_id: item.id, output_index: 0, content_index: 0, delta: step.text };
    const events = [
      { type: "response.created", response: begun },
      { type: "response.output_item.added", output_index: 0, item: opened },
      ...(speaks ? [delta] : []),
      { type: "response.output_item.done", output_index: 0, item },
      { type: "response.completed", response },
    ];
    reply.events(events.map((event, index) => ({ ...event, sequence_number: index })));
  },
};
