#pragma once

#include "desktop/issue/panellists.h"
#include "desktop/issue/panelvalues.h"
#include "desktop/shell/navigatedcontroller.h"
#include "desktop/text/markdowndocument.h"

namespace dd {

/// The issue that the navigation has open, as it stood at the navigation's moment. One read gives all that
/// the panel shows, except the history. The last issue stays until the next has been read.
class ShownIssue : public dd::NavigatedController
{
    Q_OBJECT
    QML_ELEMENT
    /// Empty while the panel is closed.
    Q_PROPERTY(QString issueId READ issueId NOTIFY issueIdChanged)
    Q_PROPERTY(bool ready READ isReady NOTIFY changed)
    /// Why the issue cannot be shown.
    Q_PROPERTY(QString error READ error NOTIFY changed)
    Q_PROPERTY(dd::IssueDetailsValue details READ details NOTIFY detailsChanged)
    Q_PROPERTY(dd::CommentListModel *comments READ comments CONSTANT)
    Q_PROPERTY(dd::AttachmentListModel *attachments READ attachments CONSTANT)
    Q_PROPERTY(QList<dd::MentionValue> mentions READ mentions NOTIFY mentionsChanged)
    /// Those from the issue, and then those to it.
    Q_PROPERTY(QList<dd::IssueLinkValue> links READ links NOTIFY linksChanged)
    /// Empty unless it is an order.
    Q_PROPERTY(QList<dd::CriterionValue> criteria READ criteria NOTIFY criteriaChanged)
    /// The decisions that set something aside. An approval with edits does not.
    Q_PROPERTY(QList<dd::RejectionValue> rejections READ rejections NOTIFY rejectionsChanged)

    /// A sentence on how the gatekeeper's view of the issue differs. Empty if it does not.
    Q_PROPERTY(QString gateNotice READ gateNotice NOTIFY changed)
    /// Whether saving that text would give the gatekeeper unapproved words as the person's own.
    Q_PROPERTY(bool adoptsTitle READ adoptsTitle NOTIFY changed)
    Q_PROPERTY(bool adoptsDescription READ adoptsDescription NOTIFY changed)
    /// Whether a comment of the person's would reach the gatekeeper at once.
    Q_PROPERTY(bool reachesGatekeeper READ reachesGatekeeper NOTIFY changed)

public:
    /// Opens the other issue or, if that is in another project, shows the link in the graph.
    Q_INVOKABLE void openLink(const dd::IssueLinkValue &link);
    Q_INVOKABLE void showInGraph();
    Q_INVOKABLE void showEarlierComments();

    QString issueId() const { return m_issueId; }
    bool isReady() const { return m_page.isLoaded() && m_page.problem() == Problem(); }
    QString error() const;
    IssueDetailsValue details() const { return m_details; }
    CommentListModel *comments() const { return m_comments; }
    AttachmentListModel *attachments() const { return m_attachments; }
    QList<MentionValue> mentions() const { return m_mentions; }
    QList<IssueLinkValue> links() const { return m_links; }
    QList<CriterionValue> criteria() const { return m_criteria; }
    QList<RejectionValue> rejections() const { return m_rejections; }
    QString gateNotice() const;
    bool adoptsTitle() const { return mayDecide() && differsIn(IssuePart::Title); }
    bool adoptsDescription() const
    {
        return mayDecide() && (differsIn(IssuePart::Description) || differsIn(IssuePart::Whole));
    }
    bool reachesGatekeeper() const { return mayDecide() && !differsIn(IssuePart::Whole); }

Q_SIGNALS:
    void changed();
    void issueIdChanged();
    void detailsChanged();
    void mentionsChanged();
    void linksChanged();
    void criteriaChanged();
    void rejectionsChanged();

protected:
    void attach() override;
    void follow() override;

private:
    void present();
    template <class Value>
    void update(Value &member, const Value &value, void (ShownIssue::*signal)());
    bool mayDecide() const { return navigation() && navigation()->status()->mayDecide(); }
    bool differsIn(IssuePart part) const { return std::ranges::count(m_page->gatekeeperDiffers, part) > 0; }

    /// What is being followed.
    QString m_ref, m_at;
    Live<IssuePage> m_page{[this] { present(); }};

    QString m_issueId;
    IssueDetailsValue m_details;
    CommentListModel *m_comments = new CommentListModel(this);
    AttachmentListModel *m_attachments = new AttachmentListModel(this);
    QList<MentionValue> m_mentions;
    QList<IssueLinkValue> m_links;
    QList<CriterionValue> m_criteria;
    QList<RejectionValue> m_rejections;
};

} // namespace dd
