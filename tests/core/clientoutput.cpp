#include "runner/clientoutput.h"

#include "core/team.h"

namespace dd::testing {

TEST(ClientOutput, eachClientsEventsGiveTheirCostAndTheirWords)
{
    // These are shortened from what the clients printed: Claude Code, Codex, Gemini CLI and opencode.
    const std::vector<std::tuple<QByteArray, qint64, qint64, QString>> lines{
        {R"({"total_cost_usd":0.15604,"usage":{"input_tokens":38865,"cache_read_input_tokens":6,"output_tokens":29},"is_error":false,"result":"Hi","type":"result"})",
         156040, 38900, ""},
        {R"({"type":"assistant","message":{"content":[{"type":"tool_use","name":"Bash","input":{"command":"ls"}}]}})",
         0, 0, "→ Bash ls"},
        {R"({"total_cost_usd":0,"is_error":true,"result":"Invalid API key","type":"result"})", 0, 0,
         "Invalid API key"},
        {R"({"type":"turn.completed","usage":{"input_tokens":34389,"cached_input_tokens":9,"output_tokens":28}})",
         0, 34417, ""},
        {R"({"type":"item.completed","item":{"type":"agent_message","text":"All done."}})", 0, 0,
         "All done."},
        {R"({"type":"turn.failed","error":{"message":"401"}})", 0, 0, "401"},
        {R"({"type":"result","status":"success","stats":{"total_tokens":50994,"input_tokens":50945}})", 0,
         50994, ""},
        {R"({"type":"message","role":"user","content":"The prompt"})", 0, 0, ""},
        {R"({"type":"step_finish","part":{"tokens":{"total":11244},"cost":0.033792}})", 33792, 11244, ""},
        {R"({"type":"error","error":{"name":"APIError","data":{"message":"invalid x-api-key"}}})", 0, 0,
         "invalid x-api-key"},
        {R"({"type":"result","total_cost_usd":-1e300,"usage":{"input_tokens":-5}})", 0, 0, ""},
    };
    for (const auto &[line, microUsd, tokens, words] : lines) {
        const ClientEvent event = ClientEvent::read(line).value_or(ClientEvent{.words = {"No event"}});
        EXPECT_EQ(event.usage.microUsd, microUsd) << line.data();
        EXPECT_EQ(event.usage.tokens, tokens) << line.data();
        EXPECT_EQ(event.words.join(u'\n'), words) << line.data();
    }
    EXPECT_FALSE(ClientEvent::read("{not JSON"));
}

} // namespace dd::testing
