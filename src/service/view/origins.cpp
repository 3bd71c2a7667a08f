#include "service/view/origins.h"

#include "base/text.h"
#include "log/ids.h"
#include "trust/lineweigher.h"

#include <QMultiHash>

namespace dd {

namespace {

constexpr std::array TextColumns{
    std::pair{"keys", &ImportOrigin::key},       std::pair{"reporters", &ImportOrigin::author},
    std::pair{"serials", &ImportOrigin::serial}, std::pair{"uids", &ImportOrigin::uid},
    std::pair{"urls", &ImportOrigin::url},       std::pair{"states", &ImportOrigin::state},
    std::pair{"lanes", &ImportOrigin::lane},     std::pair{"awaits", &ImportOrigin::awaits}};
constexpr std::array NumberColumns{
    std::pair{"closed", &ImportOrigin::closed}, std::pair{"created", &ImportOrigin::created},
    std::pair{"moved", &ImportOrigin::moved}, std::pair{"covers", &ImportOrigin::covers}};

/// The latest word on each issue.
class OriginIndex
{
public:
    void catchUp(const Projection &projection)
    {
        const Records &records = projection.ledger().ofKind(RecordKind::Import);
        if (m_taken == records.size())
            return;
        *this = {};
        m_taken = records.size();
        Records sorted = records;
        // Nobody else overrules a person.
        std::ranges::sort(sorted, {}, [&](const Record *record) {
            const bool isPersons = isPerson(projection.roster().powerOf(*record));
            return std::tuple(isPersons, isPersons ? record->clock : record->time, record->digest());
        });
        for (const Record *record : sorted) {
            if (record->lines.empty() && record->isSigned())
                take(projection, *record);
        }
    }

    const ImportOrigin *find(std::string_view issue) const
    {
        const auto found = m_byIssue.find(std::string(issue));
        return found == m_byIssue.end() ? nullptr : &found->second;
    }

    QStringList issuesCalled(const QString &name)
    {
        if (m_byName.isEmpty()) {
            for (const auto &[issue, origin] : m_byIssue) {
                for (const QString &each : origin.names() + QStringList{qs(issue)})
                    m_byName.insert(each.toLower(), qs(issue));
            }
        }
        return name.isEmpty() ? QStringList() : m_byName.values(name.toLower());
    }

private:
    void take(const Projection &projection, const Record &record)
    {
        const Record *run = projection.ledger().find(record.keyUnder("run"));
        const QString file = run ? qs(run->body().text("file")) : QString();
        const FlatJson body = record.body();
        const auto issues = body.texts("issues");
        std::vector<ImportOrigin> origins(issues.size(), {.file = file});
        for (const auto &[name, member] : TextColumns) {
            const auto values = body.texts(name);
            for (std::size_t i = 0; i < std::min(values.size(), issues.size()); ++i)
                origins[i].*member =
                    member == &ImportOrigin::awaits ? qs(values[i]) : shortened(qs(values[i]), 200);
        }
        for (const auto &[name, member] : NumberColumns) {
            const auto values = body.texts(name);
            for (std::size_t i = 0; i < std::min(values.size(), issues.size()); ++i)
                origins[i].*member = toByteArray(values[i]).toLongLong();
        }
        for (std::size_t i = 0; i < issues.size(); ++i) {
            ImportOrigin &known = m_byIssue[std::string(issues[i])];
            origins[i].formerKeys = known.formerKeys;
            if (!known.key.isEmpty() && known.key != origins[i].key && !known.formerKeys.contains(known.key))
                origins[i].formerKeys << known.key;
            known = std::move(origins[i]);
        }
    }

    std::size_t m_taken = 0;
    HashMap<std::string, ImportOrigin> m_byIssue;
    QMultiHash<QString, QString> m_byName;
};

} // namespace

std::vector<AwaitedLink> ImportOrigin::awaitedLinks() const
{
    std::vector<AwaitedLink> links;
    for (const QString &line : awaits.split(u'\n', Qt::SkipEmptyParts)) {
        const qsizetype arrow =
            std::ranges::find_if(line, [](QChar c) { return c == u'>' || c == u'<'; }) - line.begin();
        if (arrow < line.size() && contains(LinkKinds, line.left(arrow).toStdString()))
            links.push_back({line.left(arrow), line[arrow] == u'>', line.mid(arrow + 1)});
    }
    return links;
}

const ImportOrigin *originOf(const SharedReader &view, const Node &issue)
{
    if (!isImported(*issue.created))
        return nullptr;
    auto &index = view.session().memo<OriginIndex>();
    index.catchUp(view.session().projection());
    return index.find(issue.id);
}

std::vector<AwaitedLink> linksStillAwaited(const SharedReader &view, const Node &issue)
{
    const ImportOrigin *origin = originOf(view, issue);
    std::vector<AwaitedLink> awaited = origin ? origin->awaitedLinks() : std::vector<AwaitedLink>();
    const RecordBook &records = view.session().projection().proposedRecords();
    std::erase_if(awaited, [&](const AwaitedLink &given) {
        QStringList others = view.session().memo<OriginIndex>().issuesCalled(
            given.other.mid(given.other.startsWith(u'#') ? 1 : 0));
        for (const Link *link : view.linksOf(issue)) {
            const Node &other = *view.board().node(link->from == issue.id ? link->to : link->from);
            if (sameIgnoringCase(other.title, given.other.toStdString()))
                others << qs(other.id);
        }
        // One that has been removed here still has its record.
        return std::ranges::any_of(others, [&](const QString &other) {
            const std::string here(issue.id), kind = given.kind.toStdString(), there = other.toStdString();
            return records.find(IssueRecord::of(Link{here, kind, there}).key()) ||
                   records.find(IssueRecord::of(Link{there, kind, here}).key());
        });
    });
    return awaited;
}

JsonWriter originFields(std::span<const std::pair<std::string, ImportOrigin>> origins)
{
    JsonWriter fields;
    const auto addColumn = [&](const char *name, const auto &textOf) {
        std::vector<std::string> values;
        std::ranges::transform(origins, std::back_inserter(values), textOf);
        if (!std::ranges::all_of(values, &std::string::empty))
            fields.texts(name, values);
    };
    addColumn("issues", [](const auto &entry) { return entry.first; });
    for (const auto &column : TextColumns)
        addColumn(column.first,
                  [&](const auto &entry) { return (entry.second.*column.second).toStdString(); });
    for (const auto &column : NumberColumns) {
        addColumn(column.first, [&](const auto &entry) {
            const std::int64_t number = entry.second.*column.second;
            return number == 0 ? std::string() : std::to_string(number);
        });
    }
    return fields;
}

std::int64_t importedTimeOfCreation(const Node &issue)
{
    // An id has the time of its import if the file gave none.
    constexpr std::int64_t Import = 600'000;
    const std::int64_t time = timeOfId(issue.id).value_or(0);
    return time < timeOfId(issue.created->id).value_or(0) - Import ? time : 0;
}

std::optional<std::int64_t> importedTimeOfEntry(const SharedReader &view, const Node &issue)
{
    const ImportOrigin *origin = isImported(*issue.entered) ? originOf(view, issue) : nullptr;
    if (!origin)
        return std::nullopt;
    const bool wasRejected = !origin->lane.isEmpty() && origin->lane != qs(issue.entered->other);
    if (!wasRejected && (origin->moved != 0 || origin->closed != 0))
        return origin->moved != 0 ? origin->moved : origin->closed;
    return isDone(view.board(), issue) ? importedTimeOfCreation(issue) : view.timeOfCreation(*issue.created);
}

} // namespace dd
