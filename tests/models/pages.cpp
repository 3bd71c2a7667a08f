// A page shows all that deciding it lets through.
#include "desktop/inbox/pageparts.h"
#include "desktop/inbox/readinglog.h"
#include "desktop/inbox/relaytext.h"
#include "gate/crew.h"

#include <QTextDocumentFragment>

namespace dd::testing {

namespace {

/// The text that is drawn for a block, with what is beside it.
QString drawnOf(const PageBlock &block, bool exact = false)
{
    const RichText rich = RelayText::of(block, exact, {});
    const QString html = block.kind == Block::Comparison ? RelayText::proposed(block, {}) : rich.html;
    return QStringList{block.label, QTextDocumentFragment::fromHtml(html).toPlainText(), rich.leftOut,
                       block.detail}
        .join(u'\n');
}

/// All that must have been on screen before the pages can be decided.
QString mustBeRead(const ChosenPages &chosen, const Amendments &amendments = {})
{
    QStringList texts{chosen.among ? QString() : chosen.pages.front()->entry.title};
    for (const PagePart &part : partsOf(chosen, amendments)) {
        for (const PageBlock &block : part.blocks)
            texts << (block.mustBeRead ? drawnOf(block) : QString());
    }
    return texts.join(u'\n');
}

ChosenPages somePages(Crew &crew, bool several)
{
    const auto session = crew.ada.session();
    QStringList keys;
    for (const InboxEntry &entry : listInbox(*session))
        keys << entry.key;
    if (!several && !keys.isEmpty())
        keys = {keys[static_cast<qsizetype>(crew.random.below(static_cast<std::size_t>(keys.size())))]};
    ChosenPages chosen{.among = several ? std::optional(keys.size()) : std::nullopt, .isCurrent = true};
    for (InboxPage &page : readPages(*session, keys))
        chosen.pages.push_back(std::make_shared<const InboxPage>(std::move(page)));
    return chosen;
}

TEST(Pages, noWordPassesTheGateThatWasNotInABlockThatMustBeRead)
{
    qsizetype passed = 0;
    forEachCrew([&](Crew &crew) {
        const auto beyondTheGate = [&] {
            return wordsIn(Crew::readings(crew.gk), "agent") + wordsIn(crew.history(), "draft");
        };
        for (int round = 0; round < 12; ++round) {
            for (int step = 0; step < 3; ++step)
                crew.agentActs();
            crew.write(crew.gk, "draft");
            crew.ada.sync();
            const ChosenPages chosen = somePages(crew, round % 3 == 2);
            if (chosen.pages.empty())
                continue;
            QJsonArray ids;
            for (const PagePointer &page : chosen.covered())
                ids << page->relay.id;
            const QSet<QString> before = beyondTheGate();
            if (!crew.ada.attempt("relay approve", {{"id", ids}}))
                continue;
            const QSet<QString> gained = beyondTheGate() - before;
            passed += gained.size();
            const QString shown = mustBeRead(chosen);
            for (const QString &word : gained)
                EXPECT_THAT(shown, Mentions(word)) << "round " << round;
        }
    });
    EXPECT_GT(passed, 10);
}

class Paging : public Gate
{
protected:
    ChosenPages firstPage() const
    {
        const auto session = ada.session();
        const InboxPage page = readPages(*session, {listInbox(*session).front().key}).front();
        return {.pages = {std::make_shared<const InboxPage>(page)}, .isCurrent = true};
    }
};

TEST_F(Paging, aRewordingIsNotShownWhereTheVerbsWouldPassTheOriginal)
{
    const QString ref = task();
    agent("next");
    report(ref, "Original");
    Amendments amendments;
    amendments.reword(Amendments::rewordable(firstPage().pages.front()->relay, {}).front(), "Reworded");
    EXPECT_THAT(mustBeRead(firstPage(), amendments), Mentions("Reworded"));
    agent("finish", {{"ref", ref}, {"result", "done"}});
    ada.sync();
    EXPECT_THAT(mustBeRead(firstPage(), amendments),
                ::testing::AllOf(Mentions("Original"), Not(Mentions("Reworded"))));
    EXPECT_THAT(amendments.editsTo(firstPage().pages.front()->relay), IsEmpty());
}

TEST_F(Paging, aPlanThatGainsALinkHasNotBeenRead)
{
    const QJsonArray orders{QJsonObject{{"title", "A"}},
                            QJsonObject{{"title", "B"}, {"after", QJsonArray{1}}},
                            QJsonObject{{"title", "C"}, {"after", QJsonArray{1}}}};
    const QStringList refs = column(gk("plan new", {{"orders", orders}})["orders"], "ref");
    ReadingLog log;
    const PagePart before = partsOf(firstPage(), {}).front();
    for (const PageBlock &block : before.blocks)
        log.note(block.key, {0, 10, 10, 600});
    EXPECT_FALSE(log.firstUnread(partsOf(firstPage(), {}).front()));
    gk("issue link", {{"ref", refs[1]}, {"kind", "blocks"}, {"target", refs[2]}});
    EXPECT_TRUE(log.firstUnread(partsOf(firstPage(), {}).front()));
}

TEST_F(Paging, aProposalShowsEachChangeOnceAndALongChoiceIsInTheQuestion)
{
    const QString ref = task("Pay ten");
    agent("issue edit", {{"ref", ref}, {"title", "Pay twenty"}});
    deliver();
    EXPECT_EQ(mustBeRead(firstPage()).count("twenty"), 1);
    const QString choice = "Roll back, and then delete the backups";
    agent("ask", {{"ref", task()}, {"text", "Which?"}, {"choice", QJsonArray{"Wait", choice}}});
    deliver();
    EXPECT_THAT(mustBeRead(firstPage()), Mentions(choice));
}

PageBlock proseOf(const QString &text)
{
    return {.kind = Block::Text, .text = text, .runs = {{text}}};
}

TEST(RelayTexts, showEveryWordWhereverMarkdownWouldPutIt)
{
    for (const QString text :
         {"[link](https://example.org/SECRET)", "[link](https://example.org \"SECRET\")", "![SECRET](a.png)",
          "![picture](SECRET.png)", "<!-- SECRET -->", "<span hidden>SECRET</span>",
          "[unused]: SECRET\n\nText", "[//]: # (SECRET)", "| a |\n|---|\n| b | SECRET |",
          "```python SECRET\ncode\n```", "[](SECRET)", "<details><summary>More</summary>SECRET</details>",
          "[a][b]\n\n[b]: https://example.org 'SECRET'"})
        EXPECT_THAT(drawnOf(proseOf(text)), Mentions("SECRET")) << text.toStdString();
}

TEST(RelayTexts, showEveryWordOfRandomMarkup)
{
    const QStringList marks{"[",  "]",   "](",     ")",   "]: ",       "![", "<",  ">",  "<!--", "-->",
                            "|",  "\n",  "\n\n",   "```", "`",         "**", "_",  "\"", " ",    "# ",
                            "- ", "1. ", "- [x] ", "> ",  "\n|---|\n", "~~", "\\", "&",  ";",    "    "};
    RandomLog random(1);
    int formatted = 0;
    for (int run = 0; run < 3000; ++run) {
        QString text;
        QStringList words;
        for (int piece = 0; piece < 14; ++piece)
            text += random.below(3) == 0 ? words.emplace_back("word" + QString::number(piece) + u'z')
                                         : random.pick(marks);
        formatted += RelayText::of(proseOf(text), false, {}).isFormatted ? 1 : 0;
        const QString drawn = drawnOf(proseOf(text));
        for (const QString &word : words)
            ASSERT_THAT(drawn, Mentions(word)) << text.toStdString();
    }
    EXPECT_GT(formatted, 2000);
}

TEST(RelayTexts, areExactWhereFormattingWouldChangeHowTheyRead)
{
    for (const QString text : {"2*3*4", "Edit __init__.py", "rm src/*a*.c", R"(C:\Users\.ssh)",
                               "B\n\n7. seven\n3. three\n\nAfter"})
        EXPECT_THAT(drawnOf(proseOf(text)), Mentions(text));
    EXPECT_TRUE(RelayText::of(proseOf("It is **done**. See *this*, (**or** that)."), false, {}).isFormatted);
}

TEST(RelayTexts, ordinaryMarkupIsFormattedWithNothingBesideIt)
{
    const PageBlock block =
        proseOf("## Done\n\n1. **One**\n2. `two`\n\n- [x] three\n\n| a | b |\n|---|---|\n| 1 | 2 |");
    EXPECT_TRUE(RelayText::of(block, false, {}).isFormatted);
    EXPECT_EQ(RelayText::of(block, false, {}).leftOut, "");
    EXPECT_THAT(drawnOf(block), Not(Mentions("**")));
    EXPECT_THAT(drawnOf(block, true), Mentions("1. **One**"));
}

TEST(ReadingLogs, countABlockOnlyOnceEveryStretchOfItHasBeenShownInOneLayout)
{
    const PagePart part{.blocks = {{.mustBeRead = false, .key = "background"}, {.key = "long"}}};
    ReadingLog log;
    log.note("long", {0, 400, 1000, 600});
    log.note("long", {600, 1000, 1000, 600});
    EXPECT_EQ(log.firstUnread(part).value_or(ReadingLog::Place()).row, 1);
    EXPECT_NEAR(log.firstUnread(part).value_or(ReadingLog::Place()).fraction, 0.4, 0.01);
    log.note("long", {390, 610, 1000, 600});
    EXPECT_FALSE(log.firstUnread(part));

    log.forget(part);
    log.note("long", {0, 500, 1000, 600});
    log.note("long", {1000, 2000, 2000, 300});
    EXPECT_TRUE(log.firstUnread(part)) << "the halves of two layouts need not meet";
}

} // namespace

} // namespace dd::testing
