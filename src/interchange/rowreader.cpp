#include "interchange/rowreader.h"

#include "base/text.h"
#include "base/times.h"
#include "interchange/jiramarkup.h"
#include "interchange/tables.h"
#include "interchange/vocabulary.h"

#include <QRegularExpression>

namespace dd {

namespace {

QStringList datesIn(const SourceTable &table, const std::vector<Column> &columns)
{
    using enum Use;
    QStringList samples;
    for (const SourceTable::Row &row : table.rows) {
        for (const auto &[column, value] : row.cells) {
            if (contains(std::array{Created, Closed, Due, Updated, Started, Archived}, columns[column].use))
                samples << value.toString();
        }
    }
    return samples;
}

QString sortedList(const QSet<QString> &names)
{
    QStringList list = names.values();
    list.sort();
    return list.join(", ");
}

} // namespace

RowReader::RowReader(const SourceTable &table, const std::vector<Column> &columns,
                     const std::map<QString, Standing> &statuses, std::int64_t now)
    : m_columns(columns), m_statuses(statuses), m_dialect(table.dialect), m_now(now),
      m_people(table, columns), m_dates(datesIn(table, columns))
{
    for (const SourceTable::Row &row : table.rows) {
        for (const SourceTable::Cell &cell : row.cells) {
            m_hasPoints = m_hasPoints || columns[cell.column].use == Use::Estimate;
            m_hasClosingDates = m_hasClosingDates || columns[cell.column].use == Use::Closed;
            m_hasAddresses = m_hasAddresses || columns[cell.column].use == Use::Url;
        }
    }
}

ForeignIssue RowReader::read(const SourceTable::Row &row)
{
    m_cells.clear();
    for (const auto &[column, value] : row.cells)
        m_cells.push_back({&m_columns[column], value});
    std::ranges::sort(m_cells, {}, [](const FilledCell &cell) {
        return std::tuple(cell.column->use, cell.column->use == Use::Line ? 0 : cell.column->rank,
                          cell.column);
    });
    m_issue = {};
    m_description = {};
    m_mayNeverStart = false;
    readNames();
    readProse();
    readFields();
    readEstimate();
    readComments();
    readLinks();
    readOutline(row.number);
    readStanding();
    for (const FilledCell &cell : cells(Use::Line))
        keepAsLine(cell);
    m_issue.body = m_description.text();
    return std::move(m_issue);
}

std::span<const FilledCell> RowReader::cells(Use use) const
{
    return std::ranges::equal_range(m_cells, use, {},
                                    [](const FilledCell &cell) { return cell.column->use; });
}

QString RowReader::prose(const QString &text) const
{
    return m_dialect == Dialect::Jira ? markdownOfJiraMarkup(text, m_people.accounts()) : text;
}

void RowReader::keepAsLine(const FilledCell &cell)
{
    // Jira's is "date;author;name;address".
    static const QRegularExpression attachment(R"(^[^;\n]+;[^;\n]*;(.+);(https?://\S+)$)");
    const QString text = CellReader::whole(cell.value).trimmed();
    if (const auto match = attachment.match(text.size() < 2000 ? text : QString()); match.hasMatch())
        m_description.addField(cell.column->label,
                               u'[' + markdownText(match.captured(1)) + "](" + match.captured(2) + u')');
    else if (m_dialect != Dialect::Jira)
        m_description.addField(cell.column->label, text);
    // Jira has a count of 0 votes on every issue.
    else if (text != "0")
        m_description.addField(cell.column->label, prose(m_people.withNames(text)));
}

QString RowReader::one(Use use)
{
    const std::span<const FilledCell> all = cells(use);
    if (all.empty())
        return {};
    QString first = m_reader.text(all.front()).trimmed();
    for (const FilledCell &other : all.subspan(1)) {
        if (m_reader.text(other).trimmed() != first)
            keepAsLine(other);
    }
    return first;
}

std::int64_t RowReader::timeIn(const FilledCell &cell)
{
    const QString text = m_reader.text(cell);
    const std::int64_t time = m_dates.read(cell.column->heading.contains("(UTC)") ? text + " UTC" : text);
    if (time == 0 && !DateReader::isUnset(text))
        keepAsLine(cell);
    return time;
}

std::int64_t RowReader::timeIn(Use use)
{
    return cells(use).empty() ? 0 : timeIn(cells(use).front());
}

void RowReader::readNames()
{
    static const QRegularExpression number(R"(^\d+$)");
    m_issue.title = one(Use::Title);
    // Our own table has the author in the other tracker, and then the one here.
    m_issue.author = m_dialect == Dialect::OwnSheet && !cells(Use::Author).empty()
                         ? m_reader.text(cells(Use::Author).front())
                         : one(Use::Author);
    if (m_dialect == Dialect::OwnSheet && m_issue.author == "import")
        m_issue.author.clear();
    m_issue.uid = one(Use::Uid);
    for (const FilledCell &cell : cells(Use::Key)) {
        const QString text = m_reader.text(cell);
        if (m_issue.key.isEmpty())
            m_issue.key = text;
        else if (m_dialect == Dialect::OwnSheet)
            m_issue.ownId = std::exchange(m_issue.key, text);
        else if (m_dialect == Dialect::GitHub && !text.contains(number))
            m_issue.uid = text;
        else if (m_issue.serial.isEmpty() && (m_dialect == Dialect::Jira || m_dialect == Dialect::GitHub))
            m_issue.serial = text;
        else if (text != m_issue.key)
            keepAsLine(cell);
    }
    // The second is that of GitHub's API.
    if (!cells(Use::Url).empty())
        m_issue.url = m_reader.text(cells(Use::Url).front());
    if (m_dialect == Dialect::OwnSheet) {
        if (m_issue.ownId.isEmpty())
            m_issue.ownId = std::exchange(m_issue.key, {});
        m_issue.identity = m_issue.ownId.toLower();
        m_issue.board = one(Use::Board);
    }
}

void RowReader::readProse()
{
    for (const FilledCell &cell : cells(Use::Description))
        m_description.addText(prose(CellReader::whole(cell.value)));
    for (const FilledCell &cell : cells(Use::Section)) {
        const QString text = CellReader::whole(cell.value);
        m_description.addSection(
            cell.column->label == "close_reason" ? "Why it was closed" : cell.column->label, text);
    }
    for (const FilledCell &cell : cells(Use::Criteria))
        m_description.addCriteria(cell.value.isArray() ? m_reader.items(cell).join(u'\n')
                                                       : prose(m_reader.text(cell)));
}

void RowReader::readFields()
{
    for (const FilledCell &cell : cells(Use::Tags))
        m_issue.tags << m_reader.items(cell);
    for (const FilledCell &cell : cells(Use::Type))
        m_issue.tags << m_reader.text(cell);
    m_issue.tags.removeAll("None");
    if (const QString priority = one(Use::Priority);
        !priority.isEmpty() && priority.compare("No priority", Qt::CaseInsensitive) != 0) {
        if (m_dialect != Dialect::OwnSheet)
            m_issue.tags << (priority[0].isDigit() ? u'P' + priority : priority);
        m_issue.priority = priorityNamed(priority, m_dialect);
    }
    for (const FilledCell &cell : cells(Use::Assignees))
        m_issue.assignees << (cell.value.isString() ? m_people.namesIn(cell.value.toString(), *cell.column)
                                                    : m_reader.items(cell));
    m_issue.goal = one(Use::Goal);
    if (const QString created = one(Use::Created); !created.isEmpty())
        m_issue.created = timeIn(Use::Created);
    if (const QString due = one(Use::Due); !due.isEmpty()) {
        // Linear gives the midnight of its user's zone, in UTC.
        constexpr std::int64_t HalfADay = 43'200'000;
        const std::int64_t time = timeIn(Use::Due);
        const QDate day = time == 0 ? QDate()
                          : m_dialect == Dialect::Linear && due.contains(u':') && !due.contains("00:00:00")
                              ? bareDateOf((time + HalfADay) / (2 * HalfADay) * (2 * HalfADay))
                              : m_dates.readDay(due);
        m_issue.due = day.toString(Qt::ISODate);
    }
}

void RowReader::readEstimate()
{
    constexpr double Largest = 9999;
    // A time is in hours, unless other issues have points.
    for (const auto &[use, inAnHour] :
         {std::pair{Use::Estimate, 1.0}, {Use::Seconds, 3600.0}, {Use::Minutes, 60.0}}) {
        for (const FilledCell &cell : cells(use)) {
            const double amount = std::round(m_reader.text(cell)
                                                 .normalized(QString::NormalizationForm_KC)
                                                 .replace(u',', u'.')
                                                 .toDouble() /
                                             inAnHour * 100) /
                                  100;
            if (amount > 0 && amount <= Largest && m_issue.estimate.isEmpty() &&
                (use == Use::Estimate || !m_hasPoints))
                m_issue.estimate = QString::number(amount);
            else if (amount > 0 && use != Use::Estimate)
                m_description.addField(use == Use::Minutes ? "Estimate" : cell.column->label,
                                       QString::number(amount) + " h");
            else
                keepAsLine(cell);
        }
    }
}

bool RowReader::isSo(Use use, std::int64_t &time)
{
    bool isSo = false;
    for (const FilledCell &cell : cells(use)) {
        const QString text = m_reader.text(cell);
        const std::optional<bool> tick =
            standingNamed(text) ? standingNamed(text) == Standing::Finished : yesOrNo(text);
        const std::int64_t when = tick ? 0 : timeIn(cell);
        isSo = isSo || tick.value_or(when != 0);
        // Such as when it was cancelled, or that it is a template.
        if ((when != 0 && (time != 0 || use != Use::Closed)) || (tick == true && use != Use::Closed))
            keepAsLine(cell);
        time = time != 0 ? time : when;
    }
    return isSo;
}

void RowReader::readStanding()
{
    static const QStringList noWork{"gate",          "molecule", "message", "event",
                                    "merge-request", "agent",    "role",    "rig"};
    ForeignIssue &issue = m_issue;
    issue.status = one(Use::Status);
    const QString resolution = one(Use::Resolution);
    const std::optional<Standing> named = standingNamed(issue.status),
                                  category = standingNamed(one(Use::Category));
    std::int64_t archived = 0, deferred = 0;
    const bool isClosed = isSo(Use::Closed, issue.closedAt);
    const bool isArchived = isSo(Use::Archived, archived);
    const bool isDeferred = isSo(Use::Deferred, deferred) && (deferred == 0 || deferred > m_now);
    // Jira dates every resolution, so an unknown one with no date is its word for having none.
    const Standing resolved =
        standingNamed(resolution)
            .value_or(resolution.isEmpty() || (m_dialect == Dialect::Jira && m_hasClosingDates)
                          ? Standing::Open
                          : Standing::Finished);
    // What has been reopened can still have the date and the resolution of its first closing.
    const bool isResolved = (isClosed || resolved != Standing::Open) && !category &&
                            (!named || named == Standing::Postponed || (isClosed && issue.closedAt == 0));
    const bool isBeads = m_dialect == Dialect::Beads && issue.key.contains(u'-');
    if (const auto chosen = m_statuses.find(issue.status.toLower()); chosen != m_statuses.end())
        issue.standing =
            chosen->second == Standing::Open && named == Standing::Underway ? *named : chosen->second;
    else if (m_dialect == Dialect::OwnSheet)
        issue.standing = isClosed ? Standing::Finished : Standing::Open;
    else if (isArchived || isResolved ||
             category.value_or(named.value_or(Standing::Open)) == Standing::Finished)
        issue.standing = Standing::Finished;
    // Beads offers neither these types nor a status of the user's own as ready.
    else if (isDeferred || m_mayNeverStart || named == Standing::Postponed ||
             (isBeads && ((!named && !issue.status.isEmpty()) ||
                          std::ranges::any_of(cells(Use::Type), [](const FilledCell &type) {
                              return noWork.contains(type.value.toString());
                          }))))
        issue.standing = Standing::Postponed;
    else
        issue.standing = category.value_or(named.value_or(Standing::Open));

    const bool isFinished = issue.standing == Standing::Finished;
    if (m_dialect == Dialect::OwnSheet)
        issue.lane = std::exchange(issue.status, {});
    if (isFinished && !isPlainStatus(issue.status))
        m_description.addField("Status", issue.status);
    if (!isPlainStatus(resolution) || (!isFinished && resolved != Standing::Open))
        m_description.addField("Resolution", resolution);
    if (!isFinished && issue.closedAt != 0)
        m_description.addField("Once closed",
                               QDateTime::fromMSecsSinceEpoch(localMomentOf(std::exchange(issue.closedAt, 0)))
                                   .date()
                                   .toString(Qt::ISODate));
    const std::int64_t updated = issue.standing == Standing::Open ? 0 : timeIn(Use::Updated);
    for (const std::int64_t time :
         {issue.closedAt, archived, issue.standing == Standing::Underway ? timeIn(Use::Started) : 0, updated,
          issue.created})
        issue.moved = issue.moved != 0 ? issue.moved : time;
}

void RowReader::readComments()
{
    static const QRegularExpression account(R"(^[0-9a-f]{24}$|:[0-9a-f-]{36}$)");
    for (const FilledCell &cell : cells(Use::Comments)) {
        const QString &path = cell.column->heading;
        m_absentComments += cell.value.toInteger();
        for (const QJsonValue comment :
             cell.value.isString() ? QJsonArray{cell.value} : cell.value.toArray()) {
            if (comment.isObject()) {
                m_issue.comments.push_back(
                    {m_reader.member(comment, {"author", "user"}, path),
                     m_reader.member(comment, {"body", "text"}, path),
                     m_dates.read(m_reader.member(comment, {"createdAt", "created_at", "time"}, path))});
                m_reader.passOver(
                    comment,
                    {"author", "user", "body", "text", "createdAt", "created_at", "time", "issue_id"}, path);
                continue;
            }
            // Jira's is "date;author;text".
            const QString text = comment.toString();
            if (text.count(u';') < 2 || !DateReader::looksLikeDate(text.section(u';', 0, 0))) {
                m_issue.comments.push_back({{}, prose(text)});
                continue;
            }
            const QString author = text.section(u';', 1, 1);
            if (author.contains(account) && !m_people.accounts().contains(author))
                m_unknownAccounts.insert(author);
            m_issue.comments.push_back({m_people.accounts().value(author, author),
                                        prose(text.section(u';', 2)),
                                        m_dates.read(text.section(u';', 0, 0))});
        }
    }
}

QStringList RowReader::warnings() const
{
    QStringList all = m_dates.warnings();
    if (!m_unknownLinks.isEmpty())
        all << Msg::tr("These kinds of link are unknown, so they hold nothing up. Each became “relates” and "
                       "a line of "
                       "the description: %1.")
                   .arg(sortedList(m_unknownLinks));
    if (!m_unknownAccounts.isEmpty())
        all << Msg::tr("The file does not name these accounts, so their comments are by an id: %1.")
                   .arg(sortedList(m_unknownAccounts));
    if (m_absentComments > 0)
        all << Msg::tr("The file counts comments that it does not hold: %1. “gh issue list --json comments” "
                       "has them.")
                   .arg(m_absentComments);
    return all;
}

} // namespace dd
