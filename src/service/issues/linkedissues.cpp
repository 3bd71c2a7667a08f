#include "service/issues/linkedissues.h"

#include "service/repos/linkedboards.h"
#include "service/view/sharedreader.h"

namespace dd {

Result<std::vector<Issue>> listLinkedIssues(Session &session, const QString &repo, bool withClosed,
                                            const Page &page)
{
    DD_TRY(const LinkedBoard *linked, findLinkedBoard(session, repo));
    const SharedReader reader(session, linked->board());
    const Nodes all = issuesInBoardOrder(reader.board(), withClosed);
    std::vector<Issue> issues;
    for (const Node *node : page.of(all)) {
        Issue &issue = issues.emplace_back(issueOf(reader, *node));
        issue.ref.prepend(linked->label + u'#');
        issue.trust = Trust::Unverified;
    }
    return issues;
}

} // namespace dd
