#include "desktop/inbox/pagemodel.h"

namespace dd {

PageModel::PageModel(CodeModel *code, QObject *parent) : QAbstractListModel(parent), m_code(code)
{
    connect(code, &CodeModel::rowsAboutToBeInserted, this, [this](const QModelIndex &, int first, int last) {
        beginInsertRows({}, rowOfCode(first), rowOfCode(last));
    });
    connect(code, &CodeModel::rowsAboutToBeRemoved, this, [this](const QModelIndex &, int first, int last) {
        beginRemoveRows({}, rowOfCode(first), rowOfCode(last));
    });
    connect(code, &CodeModel::rowsInserted, this, [this] { endInsertRows(); });
    connect(code, &CodeModel::rowsRemoved, this, [this] { endRemoveRows(); });
    // It always follows those, and covers every row.
    connect(code, &CodeModel::dataChanged, this, [this](const QModelIndex &first, const QModelIndex &last) {
        Q_EMIT dataChanged(index(rowOfCode(first.row())), index(rowOfCode(last.row())),
                           {CodeModel::FileRole, CodeModel::CommentRole, CodeRowRole});
    });
}

void PageModel::show(const std::vector<PageBlock> &blocks)
{
    // Only the stretch that differs is replaced, so that the view stays where it is.
    const auto hasSameKey = [](const PageBlock &a, const PageBlock &b) { return a.key == b.key; };
    const auto head =
        static_cast<int>(std::ranges::mismatch(m_blocks, blocks, hasSameKey).in1 - m_blocks.begin());
    const auto tail = static_cast<int>(std::mismatch(m_blocks.rbegin(), m_blocks.rend() - head,
                                                     blocks.rbegin(), blocks.rend() - head, hasSameKey)
                                           .first -
                                       m_blocks.rbegin());
    if (const int last = this->blocks() - tail - 1; last >= head) {
        beginRemoveRows({}, head, last);
        m_blocks.erase(m_blocks.begin() + head, m_blocks.end() - tail);
        endRemoveRows();
    }
    if (const int last = static_cast<int>(blocks.size()) - tail - 1; last >= head) {
        beginInsertRows({}, head, last);
        m_blocks.insert(m_blocks.begin() + head, blocks.begin() + head, blocks.end() - tail);
        endInsertRows();
    }
    for (std::size_t row = 0; row < blocks.size(); ++row) {
        if (std::exchange(m_blocks[row], blocks[row]) != blocks[row])
            Q_EMIT dataChanged(index(static_cast<int>(row)), index(static_cast<int>(row)), {BlockRole});
    }
}

int PageModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : rowOfCode(m_code->rowCount());
}

QVariant PageModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || index.row() >= rowCount())
        return {};
    const int codeRow = index.row() - blocks();
    if (role == CodeRowRole)
        return std::max(codeRow, -1);
    if (role == BlockRole)
        return QVariant::fromValue(codeRow < 0 ? m_blocks[static_cast<std::size_t>(index.row())]
                                               : PageBlock());
    return codeRow < 0 ? CodeModel::blankFor(role) : m_code->data(m_code->index(codeRow), role);
}

QHash<int, QByteArray> PageModel::roleNames() const
{
    QHash<int, QByteArray> names = m_code->roleNames();
    names.insert({{BlockRole, "block"}, {CodeRowRole, "codeRow"}});
    return names;
}

} // namespace dd
