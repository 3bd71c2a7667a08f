#include "service/project/importing.h"

#include "base/files.h"
#include "base/text.h"
#include "board/limits.h"
#include "interchange/foreignissue.h"
#include "reading/page.h"
#include "service/write/transaction.h"
#include "trust/lineweigher.h"

#include <QFileInfo>
#include <QTextBoundaryFinder>

#include <set>

namespace dd {

namespace {

/// The part of a ULID after its time.
constexpr std::size_t UlidTimeLength = 10;

QStringList piecesOf(QString text, Field field)
{
    const auto most = static_cast<qsizetype>(limitOf(field));
    QStringList pieces;
    while (text.size() > most) {
        qsizetype end = text.lastIndexOf(u'\n', most - 1);
        if (end < most / 2) {
            QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, text.left(most + 1));
            graphemes.setPosition(most);
            end = graphemes.isAtBoundary() ? most : std::max(graphemes.toPreviousBoundary(), most / 2);
        }
        pieces << text.left(end);
        text.remove(0, end);
    }
    return pieces << text;
}

/// Writes a tracker's issues as events that nobody seals, so that nothing of them is cleared.
class Importer
{
public:
    Importer(Session &session, EventWriter &events, ForeignTracker &tracker)
        : m_board(session.projection().shared().board()),
          m_planner(m_board, events, {derivedActorId(ImporterName), std::string(ImporterName)}),
          m_tracker(tracker), m_now(session.now())
    {
    }

    Result<> run(const Node &firstLane)
    {
        HashMap<std::string_view, const Node *> known;
        for (const Node &node : m_board.nodes) {
            if (node.kind == NodeKind::Issue && node.id.size() > UlidTimeLength)
                known.emplace(node.id.substr(UlidTimeLength), &node);
        }
        HashSet<std::string> seen;
        m_lanes = lanesOf(m_board, parentOf(m_board, firstLane));
        m_firstLane = &firstLane;
        for (const ForeignIssue &issue : m_tracker.issues) {
            const std::string id = idFor(issue.identity, issue.created);
            // An export of our own names an issue by the id that it has here.
            const Node *earlier = valueOr(known, std::string_view(id).substr(UlidTimeLength),
                                          m_board.node(issue.key.toStdString()));
            if (!m_ids.contains(issue.key))
                m_ids[issue.key] = earlier ? std::string(earlier->id) : id;
            if (earlier || !seen.insert(id.substr(UlidTimeLength)).second)
                ++m_tracker.skipped;
            else
                created.emplace_back(id, &issue);
        }
        for (const auto &[id, issue] : created)
            DD_CHECK(write(id, *issue));
        gatherLinks();
        if (m_reshaped > 0)
            m_tracker.warnings
                << Msg::tr("Texts over our limits were continued in the description or in comments: %1.")
                       .arg(m_reshaped);
        return {};
    }

    std::vector<std::pair<std::string, const ForeignIssue *>> created;
    std::vector<Link> links;

private:
    /// The same in every import but for its time, which is how a repeat is recognised.
    std::string idFor(const QString &identity, std::int64_t time) const
    {
        const Digest hash = digestOf("import\n" + identity.toStdString());
        return IdSource({[&] { return time > 0 ? std::min(time, m_now) : m_now; },
                         [&](std::span<std::uint8_t> bytes) {
                             std::copy_n(hash.begin(), bytes.size(), bytes.begin());
                         }})
            .fresh();
    }

    /// Empty for a name that is nothing but space.
    std::string labelId(EntityKind kind, const QString &given)
    {
        const bool isTag = kind == EntityKind::Tag;
        const std::string name = shortened(qs(oneLine(given.toStdString())),
                                           static_cast<qsizetype>(limitOf(isTag ? Field::Tag : Field::Name)))
                                     .toStdString();
        std::string &id = m_labels[{kind, lowerCased(name)}];
        if (!id.empty() || name.empty())
            return id;
        if (const Label *present = findLabel(isTag ? m_board.tags : m_board.contributors, name))
            return id = present->id;
        id = isTag ? m_planner.freshId() : derivedActorId(name);
        m_planner.add(isTag ? Action::CreateTag : Action::CreateContributor,
                      JsonWriter().text("id", id).text("name", name));
        return id;
    }

    void label(const std::string &issue, Action action, const QStringList &names)
    {
        std::set<std::string> done{""};
        for (const QString &name : names) {
            if (const std::string id = labelId(specOf(action).other, name); done.insert(id).second)
                m_planner.add(action, JsonWriter().text("id", issue).text(specOf(action).otherKey, id));
        }
    }

    Result<> write(const std::string &id, const ForeignIssue &issue)
    {
        static const QStringList plainlyOpen{"", "open", "todo", "to do", "new", "backlog"};
        const QString status = issue.status.toLower().replace(u'_', u' ').replace(u'-', u' ').simplified();
        const auto named = std::ranges::find_if(m_lanes, [&](const Node *lane) {
            return qs(lane->title)
                       .compare(status == "started" ? "in progress" : status, Qt::CaseInsensitive) == 0;
        });
        const Node &lane = named == m_lanes.end() || issue.closed ? *m_firstLane : **named;
        const QString whole = qs(oneLine(issue.title.toStdString()));
        const QString title =
            whole.isEmpty() ? "?" : shortened(whole, static_cast<qsizetype>(limitOf(Field::Title)));
        m_planner.add(Action::AddIssue, JsonWriter()
                                            .text("id", id)
                                            .text("name", title.toStdString())
                                            .text("parent", lane.id)
                                            .text("rank", m_planner.rankIn(id, NodeKind::Issue, lane.id)));

        const QStringList body = piecesOf(
            title.size() < whole.size() ? whole + "\n\n" + issue.body : issue.body, Field::IssueDescription);
        m_reshaped += title.size() < whole.size() || body.size() > 1 ? 1 : 0;
        DD_CHECK(m_planner.describeNew(id, Field::IssueDescription, body.first().toStdString()));
        // A state that has no lane here is kept as a tag.
        label(id, Action::AddIssueTag,
              issue.closed || named != m_lanes.end() || plainlyOpen.contains(status)
                  ? issue.tags
                  : issue.tags + QStringList{status});
        label(id, Action::AddAssignee, issue.assignees);
        int count = 0;
        const auto comment = [&](const ForeignIssue::Comment &from) {
            for (const QString &piece : piecesOf(from.body, Field::Comment)) {
                const std::string author = labelId(EntityKind::Contributor, from.author);
                if (const std::string text(trimmed(piece.toStdString())); !text.empty())
                    m_planner.add(Action::AddComment,
                                  JsonWriter()
                                      .text("id", idFor(qs(id) + QString::number(++count), from.time))
                                      .text("issue", id)
                                      .text("author", author.empty() ? m_planner.actor().id : author)
                                      .text("md", text));
            }
        };
        comment({issue.author.left(body.size() > 1 ? -1 : 0), body.mid(1).join(QString()), issue.created});
        std::ranges::for_each(issue.comments, comment);
        if (const Node *closed = m_board.node(ClosedLaneId); issue.closed && closed)
            m_planner.add(Action::CloseIssue,
                          JsonWriter()
                              .text("id", id)
                              .text("parent", ClosedLaneId)
                              .text("rank", m_planner.rankIn(id, NodeKind::Issue, closed->id)));
        return {};
    }

    void gatherLinks()
    {
        HashSet<std::string> fresh;
        for (const auto &[id, issue] : created)
            fresh.insert(id);
        HashSet<std::string> keys;
        int dangling = 0;
        for (const ForeignLink &given : m_tracker.links) {
            const Link link{m_ids.value(given.from), given.kind.toStdString(), m_ids.value(given.to)};
            if (given.from.isEmpty() || given.to.isEmpty() || link.from.empty() || link.to.empty())
                ++dangling;
            else if (link.from != link.to && (fresh.contains(link.from) || fresh.contains(link.to)) &&
                     keys.insert(link.key()).second)
                links.push_back(link);
        }
        if (dangling > 0)
            m_tracker.warnings << Msg::tr(
                                      "Links left out, because one end is deleted or not in the file: %1.")
                                      .arg(dangling);
    }

    const Board &m_board;
    Planner m_planner;
    ForeignTracker &m_tracker;
    std::int64_t m_now;
    Nodes m_lanes;
    const Node *m_firstLane = nullptr;
    QHash<QString, std::string> m_ids;
    std::map<std::pair<EntityKind, std::string>, std::string> m_labels;
    int m_reshaped = 0;
};

/// Under a key made for the occasion and then forgotten, since a person's own would clear them.
void addImportRecords(Session &session, Transaction &transaction, const Importer &importer)
{
    constexpr std::size_t IssuesInARecord = 2000;
    Seed seed;
    session.options().clock.random(seed);
    const SigningKey key(seed);
    ChainPosition position;
    const auto sign = [&](RecordKind kind, const JsonWriter &body) {
        transaction.note(recordLogPath(key.publicKey()),
                         signRecord(key, session.projectId(), position, kind, session.now(), body));
    };
    for (const Link &link : importer.links)
        sign(RecordKind::Link, IssueRecord::of(link).body());
    for (std::size_t first = 0; first < importer.created.size(); first += IssuesInARecord) {
        std::array<std::vector<std::string>, 4> columns;
        for (const auto &[id, issue] :
             std::span(importer.created)
                 .subspan(first, std::min(IssuesInARecord, importer.created.size() - first))) {
            columns[0].push_back(id);
            columns[1].push_back(shortened(issue->key, 200).toStdString());
            columns[2].push_back(shortened(issue->author, 200).toStdString());
            columns[3].push_back(std::to_string(issue->closed ? issue->closedAt : 0));
        }
        sign(RecordKind::Import, JsonWriter()
                                     .texts("issues", columns[0])
                                     .texts("keys", columns[1])
                                     .texts("reporters", columns[2])
                                     .texts("closed", columns[3]));
    }
}

} // namespace

Result<Imported> importIssues(Session &session, const ImportIssues &request)
{
    constexpr qint64 LargestImport = qint64(256) << 20;
    const QFileInfo file(request.file);
    if (!file.isFile() || !file.isReadable())
        return fail(ErrorCode::NoFile, Msg::tr("There is no file %1 that can be read.").arg(file.filePath()));
    if (file.size() > LargestImport)
        return fail(ErrorCode::TooLarge, Msg::tr("The file is over 256 MiB."),
                    Msg::tr("Import it in parts."));
    DD_TRY(auto tracker, readForeignTracker(readSmallFile(file.filePath(), LargestImport)));
    DD_CHECK(session.options().job.proceed());

    DD_TRY(auto transaction, Transaction::begin(session));
    const Board &board = session.projection().shared().board();
    DD_TRY(const Node *lane, request.lane ? findLane(board, *request.lane) : defaultLane(board));
    Importer importer(session, transaction.events(), tracker);
    DD_CHECK(importer.run(*lane));
    Imported reply{tracker.format, static_cast<int>(importer.created.size()), tracker.skipped,
                   static_cast<int>(importer.links.size()), tracker.warnings};
    if (request.preview) {
        for (const auto &[id, issue] : Page{6}.of(importer.created))
            reply.samples.push_back({shortened(issue->key, 14), shortened(issue->title, 200),
                                     (QStringList{issue->status} + issue->tags).join(" · ")});
        return reply;
    }
    const std::string path = eventLogPath(derivedActorId(ImporterName), ImporterName);
    for (std::string &line : transaction.events().take())
        transaction.note(path, std::move(line));
    addImportRecords(session, transaction, importer);
    DD_CHECK(transaction.commit());
    return reply;
}

} // namespace dd
