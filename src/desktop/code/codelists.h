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

public:
    enum Role : std::uint16_t { FileRole = FirstRole };
    Q_ENUM(Role)

    using ListModel::ListModel;

    void setFiles(const std::vector<ChangedFile> &files)
    {
        m_reviewedCount = static_cast<int>(std::ranges::count(files, true, &ChangedFile::reviewed));
        // By place, since a change that is made, undone and made again has the same key twice.
        setItems(files, [](const ChangedFile &file) { return QString::number(file.index); });
    }
    /// A blank one if there is no such file.
    ChangedFile fileAt(int row) const
    {
        return row >= 0 && row < count() ? itemAt<ChangedFile>(row) : ChangedFile();
    }
    int reviewedCount() const { return m_reviewedCount; }

protected:
    QVariant valueOf(int row, int /*role*/) const override { return QVariant::fromValue(fileAt(row)); }

private:
    int m_reviewedCount = 0;
};

} // namespace dd
