#include "support/randomlog.h"

#include "base/jsonwriter.h"
#include "board/connections.h"
#include "log/rank.h"
#include "support/world.h"

#include <sstream>

namespace dd::testing {

RandomLog::RandomLog(unsigned seed) : m_random(seed), m_ids(seededClock(seed + 77'000, 1'800'000'000'000)) {}

void RandomLog::learn(const Board &board)
{
    const auto add = [this](EntityKind thing, const auto &table) {
        for (const auto &row : table)
            m_things[static_cast<std::size_t>(thing)].emplace_back(row.id);
    };
    add(EntityKind::Node, board.nodes);
    add(EntityKind::Tag, board.tags);
    add(EntityKind::Goal, board.goals);
    add(EntityKind::Contributor, board.contributors);
    add(EntityKind::Comment, board.comments);
}

std::string RandomLog::idOf(EntityKind thing, bool creates, bool unruly)
{
    auto &known = m_things[static_cast<std::size_t>(thing)];
    if (!known.empty() && (!creates || (unruly && below(3) == 0)))
        return pick(known);
    std::string id = m_ids.fresh();
    // A new id with the ref of an old one.
    if (unruly && !known.empty() && below(3) == 0)
        id.replace(19, 7, refOf(pick(known)));
    return known.emplace_back(id);
}

std::string RandomLog::next(Action action, bool unruly)
{
    const ActionSpec &spec = specOf(action);
    const std::string url = "https://example.org/r" + std::to_string(below(3));
    JsonWriter payload;
    if (!spec.subjectKey.empty())
        payload.text(spec.subjectKey, spec.subject == EntityKind::None
                                          ? repoIdOf(url)
                                          : idOf(spec.subject, spec.creates, unruly));
    if (!spec.otherKey.empty())
        payload.text(spec.otherKey, action == Action::CloseIssue ? std::string(ClosedLaneId)
                                                                 : idOf(spec.other, false, unruly));
    const std::string words =
        pick(std::array{"Todo", "bug", "done", "gk", "Ada", "order 1", "UNCLEARED", "UNCLEARED order"});
    if (!spec.textKey.empty())
        payload.text(spec.textKey, spec.textKey == "email" ? "a@example.org"
                                   : spec.textKey == "url" ? url
                                                           : words);
    const std::string rank = spreadRank(static_cast<std::uint32_t>(below(9) + 1), 9);
    if (spec.ranked)
        payload.text("rank", rank);
    else if (action == Action::Rebalance)
        payload.raw("ranks", JsonWriter().text(idOf(EntityKind::Node, false, unruly), rank).str());
    else
        payload.text("author", idOf(EntityKind::Contributor, false, unruly))
            .text("hash", "ab")
            .text("ext", "png")
            .number("bytes", 3)
            .text("branches", "all");

    std::string parent = m_events.empty() ? "" : m_events.back();
    std::string id = m_ids.eventAfter(parent);
    if (unruly && !m_events.empty()) {
        parent = pick(
            std::array{parent, parent, pick(m_events), pick(m_events), std::string(), m_ids.fresh(), id});
        id = pick(std::array{id, id, id, pick(m_events), "0000000000" + id.substr(10),
                             "7ZZZZZZZZZ" + id.substr(10), "x" + id});
    }
    m_events.push_back(id);
    return eventLine(QByteArray(spec.name.data()), payload.str().c_str(), parent.c_str(), id.c_str())
        .toStdString();
}

std::string dumpBoard(const Board &board)
{
    std::ostringstream out;
    const auto list = [&](const auto &table, const std::vector<Index> &indices) {
        for (const Index index : indices)
            out << table[index].id << ',';
        out << '|';
    };
    for (const Node &node : board.nodes) {
        out << node.id << ' ' << static_cast<int>(node.kind) << node.deleted << node.locked << node.title
            << '|' << node.description << '|' << node.rank << '|'
            << (node.parent == NoIndex ? "" : board.nodes[node.parent].id) << '|' << node.rules.size();
        list(board.tags, node.tags);
        list(board.goals, node.goals);
        list(board.contributors, node.assignees);
        list(board.comments, node.comments);
        list(board.attachments, node.attachments);
        out << '\n';
    }
    for (const auto *table : {&board.tags, &board.goals, &board.contributors}) {
        for (const Label &label : *table)
            out << label.id << label.live << label.name << '|' << label.description << '|' << label.user
                << '\n';
    }
    for (const auto *table : {&board.comments, &board.attachments}) {
        for (const Remark &remark : *table)
            out << remark.id << remark.deleted << remark.written->text << '\n';
    }
    for (const EmailLink &link : board.emails)
        out << link.address << link.contributor << link.live << '\n';
    for (const ConnectedRepo &repo : board.repos)
        out << repo.id << repo.branches << repo.since << repo.label << '\n';
    return out.str();
}

} // namespace dd::testing
