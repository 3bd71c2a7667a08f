#include "desktop/inbox/inboxwords.h"

namespace dd {

namespace {

struct KindWords {
    const char *icon, *name, *group;
};

// In the order of ItemKind.
constexpr auto WordsOfKinds = std::to_array<KindWords>({
    {"alert", QT_TRANSLATE_NOOP("Msg", "Alarm"), QT_TRANSLATE_NOOP("Msg", "Alarms")},
    {"question", QT_TRANSLATE_NOOP("Msg", "Question"), QT_TRANSLATE_NOOP("Msg", "Questions")},
    {"clock", QT_TRANSLATE_NOOP("Msg", "Silent agent"), QT_TRANSLATE_NOOP("Msg", "Stalled work")},
    {"pause", QT_TRANSLATE_NOOP("Msg", "Stalled plan"), QT_TRANSLATE_NOOP("Msg", "Stalled work")},
    {"graph", QT_TRANSLATE_NOOP("Msg", "Plan"), QT_TRANSLATE_NOOP("Msg", "Plans")},
    //: A piece of work that is given to an agent.
    {"play", QT_TRANSLATE_NOOP("Msg", "Order"), QT_TRANSLATE_NOOP("Msg", "Orders")},
    //: A noun: a comment or a change that the gatekeeper has drafted.
    {"arrow-out", QT_TRANSLATE_NOOP("Msg", "Update"), QT_TRANSLATE_NOOP("Msg", "From the gatekeeper")},
    {"check", QT_TRANSLATE_NOOP("Msg", "Result"), QT_TRANSLATE_NOOP("Msg", "Results")},
    {"edit", QT_TRANSLATE_NOOP("Msg", "Proposal"), QT_TRANSLATE_NOOP("Msg", "Proposed changes")},
    {"person", QT_TRANSLATE_NOOP("Msg", "Request to join"), QT_TRANSLATE_NOOP("Msg", "Requests to join")},
    {"split", QT_TRANSLATE_NOOP("Msg", "Conflict"), QT_TRANSLATE_NOOP("Msg", "Conflicts")},
    {"comment", QT_TRANSLATE_NOOP("Msg", "Report"), QT_TRANSLATE_NOOP("Msg", "Reports")},
    {"note", QT_TRANSLATE_NOOP("Msg", "Activity"), QT_TRANSLATE_NOOP("Msg", "Other activity")},
    {"download", QT_TRANSLATE_NOOP("Msg", "Import"), QT_TRANSLATE_NOOP("Msg", "Imports")},
});

const KindWords &wordsOfKind(ItemKind kind)
{
    return WordsOfKinds.at(static_cast<std::size_t>(kind));
}

} // namespace

QString kindNameOf(const InboxEntry &entry)
{
    if (entry.kind != ItemKind::Result)
        return Msg::tr(wordsOfKind(entry.kind).name);
    if (!entry.isOfPlan)
        return entry.holdsUpWork ? Msg::tr("Could not finish") : Msg::tr("Result");
    return entry.holdsUpWork ? Msg::tr("Stalled plan")
           : entry.urgent    ? Msg::tr("Finished plan")
                             : Msg::tr("Running plan");
}

QString iconOf(const InboxEntry &entry)
{
    return entry.kind == ItemKind::Result && entry.holdsUpWork ? "close" : wordsOfKind(entry.kind).icon;
}

QString titleOfGroup(ItemKind group)
{
    return Msg::tr(wordsOfKind(group).group);
}

} // namespace dd
