#include "service/importing/wording.h"

#include "base/digest.h"
#include "base/text.h"
#include "board/limits.h"
#include "log/ids.h"

#include <QTextBoundaryFinder>

namespace dd {

namespace {

constexpr std::size_t UlidTimeLength = 10;

QStringList piecesOf(const QString &text, Field field, qsizetype mostPieces = -1)
{
    const auto most = static_cast<qsizetype>(limitOf(field));
    QStringList pieces;
    QStringView rest = text;
    while (rest.size() > most && pieces.size() + 1 != mostPieces) {
        qsizetype end = rest.left(most).lastIndexOf(u'\n');
        if (end < most / 2) {
            QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, rest.left(most + 1).toString());
            graphemes.setPosition(most);
            end = graphemes.isAtBoundary() ? most : std::max(graphemes.toPreviousBoundary(), most / 2);
        }
        pieces << rest.left(end).toString();
        rest = rest.mid(end);
    }
    return pieces << rest.toString();
}

std::string ulidOf(std::int64_t time, const Digest &bytes)
{
    return IdSource({[&] { return time; },
                     [&](std::span<std::uint8_t> random) {
                         std::copy_n(bytes.begin(), random.size(), random.begin());
                     }})
        .fresh();
}

} // namespace

std::string ImportedWording::titleOf(const ForeignIssue &issue)
{
    const QString whole = qs(oneLine(issue.title.toStdString()));
    return whole.isEmpty() ? "?"
                           : shortened(whole, static_cast<qsizetype>(limitOf(Field::Title))).toStdString();
}

ImportedWording ImportedWording::of(const ForeignIssue &issue)
{
    ImportedWording wording{titleOf(issue)};
    const QString whole = qs(oneLine(issue.title.toStdString()));
    const bool isTitleCut = std::cmp_greater(whole.size(), limitOf(Field::Title));
    const QStringList body =
        piecesOf(isTitleCut && !issue.body.startsWith(whole) ? whole + "\n\n" + issue.body : issue.body,
                 Field::IssueDescription, 2);
    wording.description = cleanText(Field::IssueDescription, body.first().toStdString()).value_or("");
    wording.isReshaped = isTitleCut || body.size() > 1;
    const auto add = [&](const ForeignIssue::Comment &comment) {
        for (const QString &piece : piecesOf(comment.body, Field::Comment)) {
            if (std::string text(trimmed(piece.toStdString())); !text.empty())
                wording.comments.push_back({comment.author, std::move(text), comment.time});
        }
    };
    add({issue.author, body.value(1), issue.created});
    std::ranges::for_each(issue.comments, add);
    return wording;
}

QString plainStatus(const QString &status)
{
    return status.toLower().replace(u'_', u' ').replace(u'-', u' ').simplified();
}

QSet<QString> wordsIn(const ForeignTracker &tracker)
{
    QStringList words = tracker.tags + QStringList{"Backlog", "Postponed", "Memory", "Notes"};
    const auto addPlace = [&](const ForeignPlace &place) {
        words << place.title << place.description << place.rules;
    };
    for (const ForeignPlace &board : tracker.boards) {
        addPlace(board);
        std::ranges::for_each(board.lanes, addPlace);
    }
    std::ranges::for_each(tracker.goals, addPlace);
    for (const ForeignIssue &issue : tracker.issues) {
        const ImportedWording wording = ImportedWording::of(issue);
        words << qs(wording.title) << qs(wording.description) << issue.tags << issue.assignees << issue.goal
              << issue.board << issue.lane << plainStatus(issue.status);
        for (const ImportedWording::Comment &comment : wording.comments)
            words << comment.author << qs(comment.text);
        for (const ForeignIssue::Attachment &image : issue.attachments)
            words << image.author << image.name;
    }
    QSet<QString> lowered;
    for (const QString &word : words)
        lowered << word.toLower();
    return lowered;
}

bool isSameTime(std::int64_t a, std::int64_t b)
{
    constexpr std::int64_t QuarterHour = 900'000, WidestShift = 26 * 4 * QuarterHour;
    const std::int64_t shift = (a / 1000 - b / 1000) * 1000;
    return a != 0 && b != 0 && shift % QuarterHour == 0 && std::abs(shift) <= WidestShift;
}

std::int64_t believableTime(std::int64_t time, std::int64_t now)
{
    return time > 0 && time < now + DayMs ? time : now;
}

std::string_view tailOf(std::string_view id)
{
    return id.substr(std::min(id.size(), UlidTimeLength));
}

std::string tailFor(const QString &identity)
{
    return std::string(tailOf(ulidOf(0, digestOf("import\n" + identity.toStdString()))));
}

std::string idWith(std::int64_t time, std::string_view tail)
{
    return ulidOf(time, {}).substr(0, UlidTimeLength).append(tail);
}

} // namespace dd
