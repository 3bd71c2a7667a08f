#include "desktop/code/codemodel.h"

namespace dd {

CodeModel::CodeModel(QObject *parent)
    : QAbstractListModel(parent),
      m_planning(
          [this](const Result<std::any> &reply) {
              follow(reply.map([](const std::any &plan) { return std::any_cast<ReviewPlan>(plan); }));
          },
          0)
{
    connect(this, &CodeModel::layoutWanted, this, &CodeModel::layOut);
}

void CodeModel::setProject(Project *project)
{
    if (std::exchange(m_project, project) == project)
        return;
    if (project)
        project->countWork(m_worker);
    restart();
}

void CodeModel::setSubject(const QString &subject)
{
    if (std::exchange(m_subject, subject) != subject)
        restart();
}

void CodeModel::restart()
{
    ++m_request;
    m_worker.cancel();
    m_plan.reset();
    m_layout = {};
    show(std::make_shared<Review>());
    m_loading = m_project && !m_subject.isEmpty();
    Q_EMIT summaryChanged();
    Q_EMIT sourceChanged();
    if (!m_loading)
        return m_planning.pause();
    m_planning.follow(m_project, {erased([subject = m_subject](Session &session) {
                          return planReview(session, subject);
                      })});
}

void CodeModel::follow(const Result<ReviewPlan> &plan)
{
    if (!plan) {
        m_plan.reset();
        show(tl::unexpected(plan.error()));
        return;
    }
    const std::optional<ReviewPlan> before = std::exchange(m_plan, *plan);
    const QSet<QString> earlier = before ? before->reviewed : QSet<QString>();
    m_layout.folded.unite(plan->reviewed - earlier).subtract(earlier - plan->reviewed);
    if (!before || before->commits != plan->commits)
        Q_EMIT summaryChanged();
    if (before && before->parts == plan->parts && m_problem == Problem()) {
        if (earlier != plan->reviewed || before->comments != plan->comments)
            layOut();
        return;
    }
    m_worker.cancel();
    m_worker.post(
        this,
        [parts = plan->parts, job = m_worker.job()] {
            return readReview(parts, Grouping::ByFile, job).map([](Review review) {
                return std::make_shared<const Review>(std::move(review));
            });
        },
        [this, request = ++m_request](const Result<std::shared_ptr<const Review>> &review) {
            if (request == m_request)
                show(review);
        });
}

void CodeModel::show(const Result<std::shared_ptr<const Review>> &review)
{
    const QString selected = m_selection.file < 0 ? QString() : fileOf(m_selection.file).key;
    m_loading = false;
    m_problem = Problem::of(review);
    m_review = review.value_or(std::make_shared<Review>());
    const auto file = std::ranges::find(m_review->files, selected, &ReviewedFile::key);
    m_selection.file = file == m_review->files.end() ? -1 : static_cast<int>(file - m_review->files.begin());
    m_colours.clear();
    layOut();
    Q_EMIT summaryChanged();
    Q_EMIT selectionChanged();
    colourFrom(0);
}

void CodeModel::colourFrom(std::size_t file)
{
    // A batch at a time, so that the first screen does not wait for the last file.
    constexpr qsizetype LinesInABatch = 3000;
    if (file >= m_review->files.size())
        return;
    m_worker.post(
        this,
        [review = m_review, file, job = m_worker.job()] {
            std::vector<SourceText> texts;
            qsizetype lines = 0;
            for (std::size_t i = file; i < review->files.size() && lines < LinesInABatch; ++i) {
                const FileChange &change = review->files[i].change;
                texts.push_back(
                    {change.path(), change.removed() == 0 ? QString() : change.oldLines.join(u'\n')});
                texts.push_back({change.path(), change.newLines.join(u'\n')});
                lines += change.oldLines.size() + change.newLines.size();
            }
            return highlight(texts, job);
        },
        [this, request = m_request](const std::vector<Colouring> &colours) {
            if (request != m_request)
                return;
            m_colours.insert(m_colours.end(), colours.begin(), colours.end());
            Q_EMIT looksChanged();
            colourFrom(m_colours.size() / 2);
        });
}

void CodeModel::layOut()
{
    m_layout.sideBySide = m_sideBySide;
    const std::vector<CodeRow> rows =
        layOutCode(*m_review, m_layout, m_plan ? std::span(m_plan->comments) : std::span<ReviewComment>());
    // Only the stretch that differs is replaced, so that the view stays where it is.
    const auto head = static_cast<int>(std::ranges::mismatch(m_rows, rows).in1 - m_rows.begin());
    const auto tail = static_cast<int>(
        std::mismatch(m_rows.rbegin(), m_rows.rend() - head, rows.rbegin(), rows.rend() - head).first -
        m_rows.rbegin());
    if (const int last = rowCount() - tail - 1; last >= head) {
        beginRemoveRows({}, head, last);
        m_rows.erase(m_rows.begin() + head, m_rows.end() - tail);
        endRemoveRows();
    }
    listFiles();
    if (const int last = static_cast<int>(rows.size()) - tail - 1; last >= head) {
        beginInsertRows({}, head, last);
        m_rows.insert(m_rows.begin() + head, rows.begin() + head, rows.end() - tail);
        endInsertRows();
    }
    if (rowCount() > 0)
        Q_EMIT dataChanged(index(0), index(rowCount() - 1), {FileRole, CommentRole});
    Q_EMIT looksChanged();
}

void CodeModel::listFiles()
{
    std::vector<ChangedFile> files;
    for (const ReviewedFile &reviewed : m_review->files) {
        ChangedFile file = ChangedFile::of(reviewed);
        file.index = static_cast<int>(files.size());
        file.reviewed = m_plan && m_plan->reviewed.contains(file.key);
        file.folded = m_layout.folded.contains(file.key);
        files.push_back(std::move(file));
    }
    m_files->setFiles(files);
}

QHash<int, QByteArray> CodeModel::roleNames() const
{
    return {
        {KindRole, "kind"}, {FileRole, "file"}, {HiddenLinesRole, "hiddenLines"}, {CommentRole, "comment"}};
}

QVariant CodeModel::data(const QModelIndex &index, int role) const
{
    constexpr std::array<int, 6> Kinds{FileRow, GapRow, LineRow, LineRow, RemarkRow, CommentRow};
    if (!index.isValid() || index.row() >= rowCount())
        return {};
    const CodeRow &row = m_rows[static_cast<std::size_t>(index.row())];
    switch (role) {
    case KindRole: return Kinds[row.kind];
    case FileRole: return QVariant::fromValue(m_files->fileAt(row.file));
    case HiddenLinesRole: return row.extra;
    case CommentRole: return QVariant::fromValue(commentIn(row));
    default: return {};
    }
}

QVariant CodeModel::blankFor(int role)
{
    return role == FileRole      ? QVariant::fromValue(ChangedFile())
           : role == CommentRole ? QVariant::fromValue(LineComment())
                                 : QVariant(0);
}

LineComment CodeModel::commentIn(const CodeRow &row) const
{
    constexpr qsizetype MostQuoted = 6;
    if (row.kind != CodeRow::Comment || !m_plan || std::cmp_greater_equal(row.extra, m_plan->comments.size()))
        return {};
    const ReviewComment &comment = m_plan->comments[static_cast<std::size_t>(row.extra)];
    return {comment, row.newLine < 0 ? comment.lines.mid(0, MostQuoted).join(u'\n') : QString()};
}

QString CodeModel::notes() const
{
    return ((m_plan ? m_plan->notes : QStringList()) + m_review->notes).join(u'\n');
}

CodeModel::Line CodeModel::lineAt(int row, Side side) const
{
    if (row < 0 || row >= rowCount())
        return {};
    const CodeRow &at = m_rows[static_cast<std::size_t>(row)];
    const bool isOld = side == Old || (side == Both && at.newLine < 0);
    const int own = isOld ? at.oldLine : at.newLine;
    if ((at.kind != CodeRow::Same && at.kind != CodeRow::Changed) || own < 0 ||
        std::cmp_greater_equal(at.file, m_review->files.size()))
        return {};
    const FileChange &change = fileOf(at.file).change;
    const QStringList &lines = isOld ? change.oldLines : change.newLines;
    const QStringList &others = isOld ? change.newLines : change.oldLines;
    Line line{.text = lines.value(own),
              .oldNumber = at.oldLine + 1,
              .newNumber = at.newLine + 1,
              .exists = true,
              .changed = at.kind == CodeRow::Changed,
              .isOld = isOld};
    if (const int partner = std::max(at.extra, isOld ? at.newLine : at.oldLine);
        line.changed && partner >= 0 && partner < others.size())
        line.other = &others[partner];
    line.lacksNewline =
        line.changed && own + 1 == lines.size() && (isOld ? change.oldLacksNewline : change.newLacksNewline);
    // An unchanged line takes the new version's colours on both sides.
    const bool coloursOld = isOld && line.changed;
    const auto colouring = 2 * static_cast<std::size_t>(at.file) + (coloursOld ? 0 : 1);
    if (const auto number = static_cast<std::size_t>(coloursOld ? at.oldLine : at.newLine);
        colouring < m_colours.size() && number < m_colours[colouring].size())
        line.spans = m_colours[colouring][number];
    const int compared = m_selection.isOld ? at.oldLine : at.newLine;
    line.selected = m_selection.file == at.file && (side == Both || isOld == m_selection.isOld) &&
                    compared >= std::min(m_selection.anchor, m_selection.end) &&
                    compared <= std::max(m_selection.anchor, m_selection.end);
    return line;
}

int CodeModel::rowOfFile(int file) const
{
    return static_cast<int>(std::ranges::find(m_rows, file, &CodeRow::file) - m_rows.begin());
}

void CodeModel::fold(int file, bool folded)
{
    if (folded)
        m_layout.folded.insert(fileOf(file).key);
    else
        m_layout.folded.remove(fileOf(file).key);
    layOut();
}

void CodeModel::openGap(int row)
{
    const CodeRow &gap = m_rows.at(static_cast<std::size_t>(row));
    m_layout.opened[fileOf(gap.file).key].insert(gap.oldLine);
    layOut();
}

void CodeModel::select(int row, Side side, bool extend)
{
    extend = extend && m_selection.file >= 0;
    const Line line = lineAt(row, extend ? (m_selection.isOld ? Old : New) : side);
    const int file = line.exists ? m_rows[static_cast<std::size_t>(row)].file : -1;
    const int number = (line.isOld ? line.oldNumber : line.newNumber) - 1;
    if (extend && file != m_selection.file)
        return;
    m_selection = {file, extend ? m_selection.anchor : number, number, row, line.isOld};
    Q_EMIT selectionChanged();
    Q_EMIT looksChanged();
}

int CodeModel::step(int by, bool extend)
{
    const Side side = extend || m_sideBySide ? (m_selection.isOld ? Old : New) : Both;
    for (int row = m_selection.row + by; row >= 0 && row < rowCount(); row += by) {
        if (lineAt(row, side).exists) {
            select(row, side, extend);
            break;
        }
    }
    return m_selection.row;
}

SelectedLines CodeModel::selection() const
{
    if (m_selection.file < 0)
        return {};
    const auto [first, last] = std::minmax(m_selection.anchor, m_selection.end);
    const ReviewedFile &file = fileOf(m_selection.file);
    return {file.key, file.change.path(),
            first == last ? QString::number(first + 1) : QStringLiteral("%1-%2").arg(first + 1).arg(last + 1),
            m_selection.isOld,
            (m_selection.isOld ? file.change.oldLines : file.change.newLines)
                .mid(first, last - first + 1)
                .join(u'\n')};
}

} // namespace dd
