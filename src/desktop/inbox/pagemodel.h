#pragma once

#include "desktop/code/codemodel.h"
#include "desktop/inbox/pageblock.h"

namespace dd {

/// The rows of the reading pane: a page's blocks, and then the rows of its diff, so that they scroll as one.
class PageModel : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use ReadingPane.rows")

public:
    /// A row of the diff also has the roles of CodeModel, and `codeRow` is its place there.
    enum Role : std::uint16_t { BlockRole = CodeModel::FirstFreeRole, CodeRowRole };

    PageModel(CodeModel *code, QObject *parent);

    void show(const std::vector<PageBlock> &blocks);
    int blocks() const { return static_cast<int>(m_blocks.size()); }
    /// Where a row of the diff is in this model.
    Q_INVOKABLE int rowOfCode(int codeRow) const { return blocks() + codeRow; }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    CodeModel *m_code;
    std::vector<PageBlock> m_blocks;
};

} // namespace dd
