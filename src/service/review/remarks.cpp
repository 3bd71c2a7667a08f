#include "service/review/remarks.h"

#include "base/text.h"
#include "service/issues/submitting.h"
#include "service/review/diffcomment.h"
#include "service/review/review.h"
#include "trust/scanner.h"

#include <QRegularExpression>

namespace dd {

namespace {

/// The changes to a path, or the one change with a key.
Result<std::vector<ReviewedFile>> changesTo(Session &session, const QString &subject, const QString &name)
{
    DD_TRY(const auto plan, planReview(session, subject));
    DD_TRY(auto review, readReview(plan.parts, Grouping::ByFile, session.options().job));
    std::erase_if(review.files,
                  [&](const ReviewedFile &file) { return name != file.change.path() && name != file.key; });
    if (review.files.empty())
        return fail(ErrorCode::UnknownFile,
                    Msg::tr("“%1” is not among the changed files.").arg(shortened(name, 120)),
                    Remedy::ListChangedFiles);
    return std::move(review.files);
}

Result<DiffComment> quoteLines(Session &session, const LineRemark &remark)
{
    static const QRegularExpression form(R"(^(\d{1,9})(?:-(\d{1,9}))?\z)");
    DD_TRY(const auto files, changesTo(session, remark.subject, remark.file));
    const FileChange &change = files.back().change;
    const auto range = form.match(remark.lines);
    const QStringList &lines = remark.removed ? change.oldLines : change.newLines;
    const int start = range.captured(1).toInt();
    const int end = range.capturedLength(2) > 0 ? range.captured(2).toInt() : start;
    if (start < 1 || end < start || end > lines.size())
        return fail(
            ErrorCode::Usage,
            Msg::tr("Give a line such as 12, or lines such as 12-15, from 1 to %1.").arg(lines.size()));
    // The lines may be an agent's, and a person's comment reaches the gatekeeper at once.
    QStringList quoted = lines.mid(start - 1, end - start + 1);
    std::ranges::transform(quoted, quoted.begin(), revealed);
    return DiffComment{revealed(change.path()), remark.text, start, end,   remark.removed,
                       remark.removed,          change.sha,  {},    quoted};
}

/// Tells a person what the scanner marks in the lines that they have passed on.
Result<WrittenIssue> submitQuoting(Session &session, const Intent &intent, const DiffComment &quoted)
{
    DD_TRY(WrittenIssue written, submit(session, intent));
    const QString text = quoted.lines.join(u'\n');
    const std::vector<Finding> findings = scanText(text);
    if (const auto marked = std::ranges::find_if(findings, &Finding::isAlarm);
        marked != findings.end() && isPerson(session.role()))
        written.warning =
            Msg::tr("The gatekeeper can read the lines that you quoted. %1: %2")
                .arg(marked->message(), shortened(text.mid(marked->span.start, marked->span.length), 200));
    return written;
}

std::string textFor(Field field, const DiffComment &comment)
{
    return comment.text(static_cast<qsizetype>(limitOf(field))).toStdString();
}

} // namespace

Result<> markReviewed(Session &session, const QString &subject, const QString &file, bool reviewed)
{
    static const QRegularExpression keyForm("^[0-9a-f]{32}\\z");
    QStringList keys{file};
    if (!file.contains(keyForm)) {
        DD_TRY(const auto files, changesTo(session, subject, file));
        keys.clear();
        std::ranges::transform(files, std::back_inserter(keys), &ReviewedFile::key);
    }
    for (const QString &key : keys)
        DD_CHECK(session.addNote(ReviewedNote, {{"key", key}, {"reviewed", reviewed}}));
    return {};
}

Result<WrittenIssue> commentOnLines(Session &session, const std::string &ref, const LineRemark &remark)
{
    DD_TRY(const auto quoted, quoteLines(session, remark));
    return submitQuoting(session, AddComment{ref, textFor(Field::Comment, quoted)}, quoted);
}

Result<WrittenIssue> fileFromLines(Session &session, const std::string &origin, const std::string &title,
                                   const LineRemark &remark)
{
    DD_TRY(auto quoted, quoteLines(session, remark));
    NewIssue filed{.title = title};
    if (const auto issue = findIssue(session.projection().shared().board(), origin)) {
        quoted.issueRef = qs(refOf((*issue)->id));
        filed.foundIn = (*issue)->id;
    }
    filed.body = textFor(Field::IssueDescription, quoted);
    return submitQuoting(session, filed, quoted);
}

} // namespace dd
