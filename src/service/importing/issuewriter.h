#pragma once

#include "service/importing/matching.h"
#include "service/importing/places.h"
#include "service/importing/wording.h"

namespace dd {

/// The parts in which a file's issue differs from the one here, by the names of `--column`.
struct IssueChanges {
    /// What an update brings, and what it leaves because someone has changed that here.
    QStringList brought, kept;
    /// Where it moves the issue, if it does.
    std::string lane;
};

/// Plans new issues, and what has changed of earlier ones.
class IssueWriter
{
public:
    /// `covers` is as in ImportOrigin.
    IssueWriter(ImportPlan &plan, ImportPlaces &places, std::int64_t covers)
        : m_plan(plan), m_places(places), m_covers(covers)
    {
    }

    void create(const MatchedIssue &issue);
    IssueChanges update(const MatchedIssue &issue);

    /// How many issues had text over our limits, and how many images could not be attached.
    int reshaped = 0, lostImages = 0;

private:
    void add(Action action, const JsonWriter &fields)
    {
        m_plan.planner.add(action, JsonWriter().text("id", m_id).merge(fields));
    }
    void place(Action action, std::string_view lane, JsonWriter fields = {});
    void writeText(Action action, const std::string &text, std::string_view here, const Event *writer,
                   std::string_view said);
    void writeLabels(Action adding, Action removing, const QStringList &names,
                     std::initializer_list<Use> uses);
    void writeFields(const ForeignIssue &issue);
    void writeComments(const ImportedWording &wording);
    void writeImages(const ForeignIssue &issue);
    void writeAllElse(const ForeignIssue &issue, const ImportedWording &wording);
    void writeState(const ForeignIssue &issue);
    std::string importsLastWord(const std::string &key);

    ImportPlan &m_plan;
    ImportPlaces &m_places;
    std::int64_t m_covers;
    std::optional<RecordBook> m_importsFields;

    /// Of the issue that is being written. `m_earlier` is null for a new one.
    std::string m_id;
    const EarlierIssue *m_earlier = nullptr;
    IssueChanges m_changes;
};

std::int64_t bitsOf(std::initializer_list<Use> uses);
/// Whether a file's silence on something means that it is gone: the file has a place for that, and for all of
/// it that the earlier file had.
bool saysAllOf(std::initializer_list<Use> uses, std::int64_t covers, const ImportOrigin &earlier);
/// Whether a file with these columns tells how far along an issue is.
bool coversState(std::int64_t covers);
/// As ImportOrigin::state.
QString stateOf(const ForeignIssue &issue);

} // namespace dd
