#pragma once

#include "desktop/binding/listmodel.h"
#include "desktop/code/codevalues.h"

/// The two lists in the outline of a review: its commits and its files.
namespace dd {

class ReviewCommitList : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use CodeReview.commits")

public:
    enum Role : std::uint16_t { CommitRole = FirstRole };
    Q_ENUM(Role)

    using ListModel::ListModel;

    void setCommits(const std::vector<CommitInfo> &commits) { setItems(commits, &CommitInfo::sha); }

protected:
    QVariant valueOf(int row, int /*role*/) const override
    {
        return QVariant::fromValue(ReviewCommit{itemAt<CommitInfo>(row)});
    }
};

class ChangedFileList : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use CodeModel.files")
    Q_PROPERTY(int reviewedCount READ reviewedCount NOTIFY rowsChanged)
    /// Lines in all the files.
    Q_PROPERTY(int added READ added NOTIFY rowsChanged)
    Q_PROPERTY(int removed READ removed NOTIFY rowsChanged)
    /// Those of all the files, each once.
    Q_PROPERTY(QString warnings READ warnings NOTIFY rowsChanged)
    /// The first few, for a summary. Those with warnings come first.
    Q_PROPERTY(QList<dd::ChangedFile> foremost READ foremost NOTIFY rowsChanged)

public:
    enum Role : std::uint16_t { FileRole = FirstRole };
    Q_ENUM(Role)

    using ListModel::ListModel;

    void setFiles(const std::vector<ChangedFile> &files);
    /// A blank one if there is no such file.
    ChangedFile fileAt(int row) const
    {
        return row >= 0 && row < count() ? itemAt<ChangedFile>(row) : ChangedFile();
    }
    int reviewedCount() const { return m_reviewedCount; }
    int added() const { return m_added; }
    int removed() const { return m_removed; }
    QString warnings() const { return m_warnings.join(" · "); }
    QList<ChangedFile> foremost() const { return m_foremost; }

protected:
    QVariant valueOf(int row, int /*role*/) const override { return QVariant::fromValue(fileAt(row)); }

private:
    int m_reviewedCount = 0, m_added = 0, m_removed = 0;
    QStringList m_warnings;
    QList<ChangedFile> m_foremost;
};

} // namespace dd
