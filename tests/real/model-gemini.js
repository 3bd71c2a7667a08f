// The Gemini API, as Gemini CLI uses it.
const error = (message, code = 400, status = "INVALID_ARGUMENT") => ({ error: { code, message, status } });

function partFor(step) {
  if (step.text !== undefined) return { text: step.text };
  if (step.shell !== undefined) return { functionCall: { name: "run_shell_command", args: { command: step.shell } } };
  return { functionCall: { name: step.call ?? `mcp_deaddrop_${step.tool}`, args: step.args } };
}

export const gemini = {
  name: "gemini",
  generates: /:(streamG|g)enerateContent$/,
  error,
  wrongKey: error("API key not valid. Please pass a valid API key.", 401, "UNAUTHENTICATED"),
  isSide: (body) => !body.tools?.some((tool) => tool.functionDeclarations),
  schema: (body) => body.generationConfig?.responseJsonSchema ?? body.generationConfig?.responseSchema,

  lookUp(path, tokens) {
    if (path.endsWith(":countTokens")) return { totalTokens: tokens };
    if (path.endsWith("/models")) return { models: [] };
  },

  read({ tools = [], contents = [] }) {
    const said = contents.filter((content) => content.role !== "model").flatMap((content) => content.parts ?? []);
    const results = said.flatMap((part) => part.functionResponse?.response ?? []);
    return {
      // A tool that the service runs itself is a key, such as "googleSearch".
      tools: tools.flatMap(({ functionDeclarations = [], ...hosted }) => [
        ...functionDeclarations.map((tool) => tool.name),
        ...Object.keys(hosted),
      ]),
      prompt: said.flatMap((part) => part.text ?? []).join("\n"),
      results: results.map((result) => result.output ?? result.error ?? JSON.stringify(result)),
    };
  },

  write(reply, step, { id, path, usage: { input, output } }) {
    const chunk = {
      candidates: [{ content: { role: "model", parts: [partFor(step)] }, finishReason: "STOP", index: 0 }],
      usageMetadata: { promptTokenCount: input, candidatesTokenCount: output, totalTokenCount: input + output },
      modelVersion: path.match(/([^/]*):\w+$/)[1],
      responseId: `response_${id}`,
    };
    if (path.endsWith(":streamGenerateContent")) reply.events([chunk]);
    else reply.json(chunk);
  },
};
