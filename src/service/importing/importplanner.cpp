#include "service/importing/importplanner.h"

#include "base/text.h"
#include "board/memory.h"
#include "log/ids.h"
#include "service/importing/importlinks.h"
#include "service/importing/issuewriter.h"
#include "trust/scanner.h"

#include <QFileInfo>

namespace dd {

namespace {

bool isMarked(const ForeignIssue &issue)
{
    QStringList texts = QStringList{issue.title, issue.body, issue.goal} + issue.tags + issue.assignees;
    std::ranges::transform(issue.comments, std::back_inserter(texts), &ForeignIssue::Comment::body);
    return std::ranges::any_of(
        texts, [](const QString &text) { return std::ranges::any_of(scanText(text), &Finding::isAlarm); });
}

class ImportPlanner
{
public:
    ImportPlanner(Session &session, const ImportIssues &request, const ForeignTracker &tracker,
                  const Node &firstLane)
        : m_request(request), m_job(session.options().job), m_tracker(tracker),
          m_file(QFileInfo(request.file).fileName()), m_earlier(earlierIssuesOf(session)),
          m_matching(matchIssues(tracker, m_file, m_earlier, session.now())),
          m_links(m_matching.issues, m_earlier), m_plan(session), m_places(m_plan, firstLane),
          m_writer(m_plan, m_places, covers())
    {
    }

    Result<> run()
    {
        reply = {.format = m_tracker.format,
                 .maker = m_tracker.maker,
                 .hasTitles = m_tracker.covers.contains(Use::Title),
                 .warnings = m_tracker.warnings,
                 .columns = m_tracker.columns,
                 .statuses = m_tracker.statuses};
        m_places.bring(m_tracker);
        DD_CHECK(planNewIssues());
        lines.take(m_plan);
        // Without `update`, the changes are planned only to be reported.
        DD_CHECK(planChanges());
        if (m_request.update)
            lines.take(m_plan);
        lines.file = m_file;
        lines.format = m_tracker.maker.isEmpty() ? m_tracker.format : m_tracker.maker;
        lines.created = reply.created;
        lines.updated = reply.updated = m_request.update ? reply.differing : 0;
        reply.skipped =
            m_tracker.skipped + static_cast<int>(m_tracker.issues.size()) - reply.created - reply.updated;
        reply.links = static_cast<int>(std::ranges::count_if(
            lines.records, [](const IssueRecord &record) { return record.link() && !record.value.empty(); }));
        reply.bringsAnything = !lines.isEmpty();
        addWarnings();
        return {};
    }

    HashSet<std::string> ids() const
    {
        HashSet<std::string> all;
        for (const MatchedIssue &issue : m_matching.issues)
            all.insert(issue.id);
        return all;
    }

    Imported reply;
    ImportLines lines;

private:
    std::int64_t covers() const
    {
        std::int64_t bits = 0;
        for (const Use use : m_tracker.covers)
            bits |= bitsOf({use});
        return bits;
    }

    Result<> proceed(std::size_t place) const
    {
        constexpr std::size_t Stride = 1000;
        if (place % Stride != Stride - 1)
            return {};
        m_job.report(Msg::tr("Issue %1 of %2…").arg(place + 1).arg(m_matching.issues.size()));
        return m_job.proceed();
    }

    ImportOrigin originAt(std::size_t place) const
    {
        const ForeignIssue &issue = *m_matching.issues[place].foreign;
        const auto bounded = [](const QString &text) { return shortened(text, 200); };
        return {bounded(issue.key),
                bounded(issue.author),
                issue.closedAt,
                bounded(issue.serial),
                bounded(issue.uid),
                bounded(issue.url),
                issue.created,
                issue.moved == 0 ? 0 : believableTime(issue.moved, m_plan.now),
                stateOf(issue),
                covers(),
                {},
                m_links.awaitedBy(place)};
    }

    Result<> planNewIssues()
    {
        constexpr std::size_t MostSamples = 6;
        lines.origins.reserve(m_matching.issues.size());
        for (std::size_t place = 0; place < m_matching.issues.size(); ++place) {
            DD_CHECK(proceed(place));
            const ForeignIssue &issue = *m_matching.issues[place].foreign;
            if (m_matching.issues[place].earlier)
                continue;
            m_writer.create(m_matching.issues[place]);
            lines.origins.emplace_back(m_matching.issues[place].id, originAt(place));
            ++reply.created;
            ++(issue.standing == Standing::Finished    ? reply.finished
               : issue.board == qs(MemoryTitle)        ? reply.notes
               : issue.standing == Standing::Postponed ? reply.postponed
                                                       : reply.open);
            reply.comments += static_cast<int>(issue.comments.size());
            if (!m_request.preview)
                continue;
            reply.marked += isMarked(issue) ? 1 : 0;
            QStringList state = QStringList{issue.status + issue.lane} + issue.tags;
            state.removeAll(QString());
            if (reply.samples.size() < MostSamples)
                reply.samples.push_back(
                    {shortened(issue.key, 14), shortened(issue.title, 200), state.join(" · ")});
        }
        m_links.planNew(m_plan);
        return {};
    }

    Result<> planChanges()
    {
        const HashSet<std::string> relinked = m_links.planChanged(m_plan, covers());
        for (std::size_t place = 0; place < m_matching.issues.size(); ++place) {
            DD_CHECK(proceed(place));
            const MatchedIssue &issue = m_matching.issues[place];
            if (!issue.earlier || !isVisible(m_plan.board, *issue.earlier->node) ||
                issue.earlier->node->locked)
                continue;
            IssueChanges changes = m_writer.update(issue);
            const ImportOrigin &before = issue.earlier->origin;
            if (relinked.contains(issue.id) || m_links.awaitsMore(place, before))
                changes.brought << nameOf(Use::Dependencies);
            const auto isNew = [](const QString &given, const QString &known) {
                return !given.isEmpty() && shortened(given, 200) != known;
            };
            if (issue.foreign->ownId.isEmpty() &&
                (isNew(issue.foreign->key, before.key) ||
                 (!before.url.isEmpty() && isNew(issue.foreign->url, before.url))))
                changes.brought << nameOf(Use::Key);
            reply.differing += changes.brought.isEmpty() ? 0 : 1;
            if (!changes.brought.isEmpty() || !changes.kept.isEmpty())
                reply.differences.push_back({qs(refOf(issue.id)), issue.foreign->key,
                                             qs(issue.earlier->node->title), changes.brought, changes.kept});
            if (m_request.update && !changes.brought.isEmpty()) {
                lines.touched.push_back(issue.earlier->node);
                lines.origins.emplace_back(issue.id, merged(originAt(place), before, changes.lane));
            }
        }
        return {};
    }

    /// What a file with fewer columns does not say stays as it was.
    ImportOrigin merged(ImportOrigin origin, const ImportOrigin &before, const std::string &movedTo) const
    {
        for (const auto part : {&ImportOrigin::key, &ImportOrigin::author, &ImportOrigin::serial,
                                &ImportOrigin::uid, &ImportOrigin::url})
            origin.*part = (origin.*part).isEmpty() ? before.*part : origin.*part;
        origin.state = coversState(origin.covers) ? origin.state : before.state;
        origin.awaits =
            ImportLinks::areAllIn(origin.covers, before) ? origin.awaits : before.awaits + origin.awaits;
        origin.lane = movedTo.empty() ? before.lane : qs(movedTo);
        if (movedTo.empty())
            std::tie(origin.moved, origin.closed) =
                std::pair(before.moved, origin.closed != 0 ? origin.closed : before.closed);
        else if (origin.moved == origin.created)
            origin.moved = m_plan.now;
        origin.covers |= before.covers;
        origin.created = origin.created != 0 ? origin.created : before.created;
        return origin;
    }

    void addWarnings()
    {
        QStringList &warnings = reply.warnings;
        if (m_matching.repeats > 0)
            warnings << Msg::tr("Left out for repeating an earlier row: %1.").arg(m_matching.repeats);
        if (!m_matching.sharedKeys.isEmpty())
            warnings << Msg::tr("Other issues have these keys already, so these came in as new ones: %1.")
                            .arg(someOf(m_matching.sharedKeys));
        if (m_writer.reshaped > 0)
            warnings << Msg::tr("Texts over our limits were continued in the description or in comments: %1.")
                            .arg(m_writer.reshaped);
        if (m_writer.lostImages > 0)
            warnings << Msg::tr("Attachments that the file lacks, or that are no image of up to 500 KiB: %1.")
                            .arg(m_writer.lostImages);
        if (!m_links.missing().isEmpty())
            warnings << Msg::tr("Links lead to these issues, which are deleted or not in the file. Each link "
                                "is made once its "
                                "issue is imported: %1.")
                            .arg(someOf(m_links.missing()));
        QStringList brought, kept;
        for (const Imported::Difference &difference : reply.differences) {
            const QString name = difference.key.isEmpty() ? difference.ref : difference.key;
            if (!difference.brought.isEmpty())
                brought << name + " (" + difference.brought.join(", ") + u')';
            if (!difference.kept.isEmpty())
                kept << name + " (" + difference.kept.join(", ") + u')';
        }
        if (!brought.isEmpty() && !m_request.update)
            warnings
                << Msg::tr("The file has changes to issues that are here already, which --update brings: %1.")
                       .arg(someOf(brought));
        if (!kept.isEmpty())
            warnings << Msg::tr("These were changed both there and here, and stay as they are here: %1.")
                            .arg(someOf(kept));
    }

    const ImportIssues &m_request;
    const Job &m_job;
    const ForeignTracker &m_tracker;
    QString m_file;
    std::vector<EarlierIssue> m_earlier;
    Matching m_matching;
    ImportLinks m_links;
    ImportPlan m_plan;
    ImportPlaces m_places;
    IssueWriter m_writer;
};

} // namespace

Result<PlannedImport> planImport(Session &session, const ImportIssues &request, const ForeignTracker &tracker,
                                 const Node &firstLane)
{
    ImportPlanner planner(session, request, tracker, firstLane);
    DD_CHECK(planner.run());
    return PlannedImport{std::move(planner.reply), std::move(planner.lines), planner.ids()};
}

} // namespace dd
