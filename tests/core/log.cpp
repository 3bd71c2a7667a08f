#include "base/invisible.h"
#include "base/jsonwriter.h"
#include "core/testing.h"
#include "log/order.h"
#include "log/rank.h"

namespace dd::testing {
namespace {

const Event &parsed(EventLog &log, const std::string &text)
{
    return log.adopt(text, ".epiq/events/a.jsonl");
}

/// Each edge is "id<parent", with a leading "*" for `init.workspace`.
std::string orderOf(const QStringList &edges)
{
    EventLog log;
    for (QString edge : edges) {
        const QByteArray action = edge.startsWith(u'*') ? "init.workspace" : "lock.node";
        edge.remove(u'*');
        parsed(log, eventLine(action, R"({"id":"n","name":"","rank":""})", edge.section(u'<', 1).toUtf8(),
                              edge.section(u'<', 0, 0).toUtf8())
                        .toStdString());
    }
    Order order;
    order.rebuild(log.events());
    std::string ids;
    for (const Event *event : order.sequence())
        ids += event->id;
    return ids;
}

TEST(Lines, areClassifiedAsEpiqDoes)
{
    using enum LineClass;
    const std::vector<std::pair<std::string, LineClass>> cases{
        {R"({"v":1,"id":["A",null],"lock.node":{"id":"n","extra":[1]}})", Readable},
        {R"({"lock.node":{"id":"n"},"userId":"u","id":["A","B"],"v":1.0})", Readable},
        {R"({"v":1,"id":["A",null],"lock.node":{"id":"n")", Corrupt},
        {R"([1])", Corrupt},
        {R"({"v":0,"id":["A",null],"lock.node":{"id":"n"}})", Corrupt},
        {R"({"v":1.5,"id":["A",null],"lock.node":{"id":"n"}})", Corrupt},
        {R"({"v":1,"id":["A"],"lock.node":{"id":"n"}})", Corrupt},
        {R"({"v":1,"id":["",null],"lock.node":{"id":"n"}})", Corrupt},
        {R"({"v":1,"id":["A",""],"lock.node":{"id":"n"}})", Corrupt},
        {R"({"v":2,"id":["A",null],"lock.node":{"id":"n"}})", NewerVersion},
        {R"({"v":1,"id":["A",null],"lock.node":{"id":"n"},"sig":"x"})", InvalidPayload},
        {R"({"v":1,"id":["A",null],"lock.node":{"id":""}})", InvalidPayload},
        {R"({"v":1,"id":["A",null],"edit.title":{"id":"n","name":3}})", InvalidPayload},
        {R"({"v":1,"id":["A",null],"add.swimlane.rule":{"id":"n","rule":""}})", InvalidPayload},
        {R"({"v":1,"id":["A",null],"rebalance.children":{"parent":"n","ranks":{"a":1}}})", InvalidPayload},
        {R"({"v":1,"id":["A",null],"add.issue.attachment":{"id":"a","issue":"n","hash":"h","ext":"png","name":"","bytes":"1"}})",
         InvalidPayload},
        {R"({"v":1,"id":["A",null],"tag.issue":{"id":"n"}})", UnknownAction},
    };
    EventLog log;
    for (const auto &[text, expected] : cases)
        EXPECT_EQ(parsed(log, text).lineClass, expected) << text;
}

TEST(Lines, keepTextThatJavaScriptAccepts)
{
    EventLog log;
    const auto title = [&](const std::string &json) {
        return parsed(log, R"({"v":1,"id":["A",null],"edit.title":{"id":"n","name":)" + json + "}}").text;
    };
    EXPECT_EQ(title(R"("a\n\"b\" \ud83d\ude00")"), "a\n\"b\" 😀");
    EXPECT_EQ(title(R"("half \ud83d \\ud83d")"), "half \ufffd \\ud83d");
    EXPECT_EQ(title("\"bad \xff\""), "bad \ufffd");
    EXPECT_EQ(title(R"("first","name":"last")"), "last");
}

TEST(Lines, areWrittenWithJavaScriptsBytes)
{
    EXPECT_EQ(JsonWriter().text("z", "/é\"\\\b\f\n\r\t\x01\x7f").number("a", 1).str(),
              "{\"z\":\"/é\\\"\\\\\\b\\f\\n\\r\\t\\u0001\x7f\",\"a\":1}");
}

TEST(Lines, takeTheirActorFromTheFileName)
{
    const auto source = [](const std::string &name) { return Source::fromPath(".epiq/events/" + name); };
    EXPECT_EQ(source("01mcc5rm00q4d7w2h9xkt3b6na.ada.b.jsonl").actor, "01MCC5RM00Q4D7W2H9XKT3B6NA");
    EXPECT_EQ(source("bob~Pending-01abc-f12.Bob.jsonl").actor, "bob");
    EXPECT_EQ(source("bob.x.y.jsonl").legacyName, "x.y");
    for (const char *name : {".x.jsonl", "._x.jsonl", "~pending.jsonl", "x..jsonl"})
        EXPECT_EQ(source(name).kind, SourceKind::BadName) << name;
    EXPECT_EQ(source("sub/x.jsonl").kind, SourceKind::Other);
    EXPECT_EQ(segmentPath(eventLogPath("AB", "Build Bot"), 2), ".epiq/events/ab.build-bot-2.jsonl");
}

TEST(Ids, followEpiqsRules)
{
    EXPECT_EQ(derivedActorId("relay/ada"), "0CGZ7FSFB1T7HVDNBZWA898ND8");
    EXPECT_EQ(derivedActorId(" Build Bot "), "976X5V2DTJ1BMW2XNQPNWN3ZSG");
    EXPECT_EQ(refOf("01MCC5RM00ZD3V8A5T1n7qk4rw"), "N7QK4RW");

    constexpr std::int64_t Now = 1'800'000'000'000;
    const auto idAt = [](std::int64_t time) { return IdSource(seededClock(1, time)).fresh(); };
    EXPECT_EQ(timeOfId(IdSource(seededClock(1, Now)).eventAfter(idAt(Now + 5000))), Now + 5001);
    EXPECT_EQ(timeOfId(IdSource(seededClock(1, Now)).eventAfter(idAt(Now + DayMs + 1))), Now);
    IdSource ids(seededClock(1, Now));
    const std::string first = ids.eventAfter("no time");
    const std::string second = ids.eventAfter("no time");
    EXPECT_LT(first, second);
    EXPECT_EQ(first.substr(0, 22), second.substr(0, 22));
}

TEST(Ranks, matchTheFormatsExamples)
{
    const auto rank = [](const char *head) { return head + std::string(22, 'f'); };
    EXPECT_EQ(rankBetween({}, {}), rank("7f"));
    EXPECT_EQ(rankBetween(rank("7f"), {}), rank("bf"));
    EXPECT_EQ(rankBetween({}, rank("7f")), rank("3f"));
    EXPECT_EQ(rankBetween(rank("7f"), rank("bf")), rank("9f"));
    EXPECT_EQ(rankBetween("fffffffffffffffffffffffe", {}), std::nullopt);
    EXPECT_EQ(rankBetween("not hex", {}), std::nullopt);
    EXPECT_EQ(rankBetween(rank("7f"), rank("7f")), std::nullopt);
    EXPECT_EQ(spreadRank(1, 2), std::string(24, '5'));
    EXPECT_EQ(spreadRank(2, 2), std::string(24, 'a'));
}

TEST(TotalOrder, placesForksOrphansAndCyclesInAnyInputOrder)
{
    QStringList edges{"*B<", "C<B", "D<B", "H<C", "E<D", "A<", "F<Z", "G<F", "J<K", "K<J"};
    for (unsigned seed = 0; seed < 20; ++seed) {
        std::shuffle(edges.begin(), edges.end(), std::mt19937(seed));
        EXPECT_EQ(orderOf(edges), "BCHDEAFGJK");
    }
}

TEST(TotalOrder, keepsTheFirstCopyReachedOfARepeatedId)
{
    EXPECT_EQ(orderOf({"*A<", "B<A", "C<A", "X<C", "X<B", "Y<X"}), "ABXYC");
    EXPECT_EQ(orderOf({"*M<", "*A<", "N<M", "B<A", "S<S"}), "ABMNS");
}

TEST(TotalOrder, survivesAChainDeeperThanAnyStack)
{
    QStringList edges{"*0<"};
    for (int i = 1; i < 200'000; ++i)
        edges << QStringLiteral("%1<%2").arg(i).arg(i - 1);
    EXPECT_TRUE(orderOf(edges).ends_with("199998199999"));
}

TEST(TotalOrder, cutsInTimeExcludeDescendantsAndDistrustTheFuture)
{
    EventLog log;
    const auto add = [&](std::int64_t time, const Event *parent) {
        const std::string id = IdSource(seededClock(static_cast<unsigned>(log.size()), time)).fresh();
        return &parsed(log, eventLine("lock.node", R"({"id":"n"})",
                                      parent ? toByteArray(parent->id) : QByteArray(), id.c_str())
                                .toStdString());
    };
    const Event *first = add(1000, nullptr);
    const Event *future = add(5 * DayMs, first);
    const Event *late = add(3000, future);
    add(1500, late);
    EXPECT_THAT(cutAt(log.events(), 3000, 9000), ElementsAre(first, future));
    EXPECT_THAT(cutAt(log.events(), 1000, 9000), IsEmpty());
    EXPECT_EQ(cutAt(log.events(), 3001, 9000).size(), 4);
}

TEST(Text, isCleanedCountedAndShortenedWithoutSplittingACharacter)
{
    EXPECT_EQ(oneLine("\ufeff a\x1b\t\n b\u00a0 "), "a b");
    EXPECT_EQ(utf16Length("aé検😀"), 5);
    EXPECT_LT(compareUtf16("😀", "\uffee"), 0);
    EXPECT_EQ(shortened("ab👨‍👩‍👧 and more", 6), "ab…");
    EXPECT_EQ(shortened("abce\u0301 and more", 5), "abc…");
}

TEST(Text, showsInvisibleCharactersButSparesEmojiAndJoiningScripts)
{
    EXPECT_EQ(revealed("a\x1b[2J\u202eb\u200b"), "a‹U+001B›[2J‹U+202E›b‹U+200B›");
    EXPECT_EQ(revealed("ok\U000E0068\U000E0069"), "ok‹hidden: hi›");
    EXPECT_EQ(revealed("❤\ufe0f\ufe0f"), "❤\ufe0f‹U+FE0F›");
    for (const QString text : {"👨‍👩‍👧 ❤️‍🔥", "می‌خواهم", "one\r\n\ttwo"})
        EXPECT_EQ(revealed(text), text);
}

} // namespace
} // namespace dd::testing
