#include "git/commitauthors.h"

#include "git/helper.h"

#include <algorithm>

namespace dd {

Result<std::vector<CommitAuthor>> commitAuthors(const QString &gitDir, const QString &scratchFolder,
                                                const Job &job)
{
    DD_TRY(const auto history,
           askHelper({.gitDir = gitDir, .ref = "HEAD", .listAuthors = true}, scratchFolder, job));
    std::vector<CommitAuthor> authors;
    for (const BranchFile &commit : history.files) {
        auto author = std::ranges::find(authors, commit.id, &CommitAuthor::email);
        if (author == authors.end())
            author = authors.insert(author, {commit.path, commit.id});
        ++author->commits;
    }
    std::ranges::stable_sort(authors, std::greater(), &CommitAuthor::commits);
    return authors;
}

} // namespace dd
