#pragma once

#include "reading/issues.h"
#include "service/claims/usage.h"
#include "service/issues/attachments.h"
#include "service/view/origins.h"

namespace dd {

/// An issue whose ref stands in another's text.
struct MentionedIssue {
    QString ref, title, lane;

    bool operator==(const MentionedIssue &) const = default;
};

/// A decision that keeps lines off an issue, so that their author can read why they are gone.
struct Rejection {
    /// "reject", "withdraw", "edit" or "quarantine".
    QString kind;
    QString by, author, reason;
    qint64 time = 0;

    bool operator==(const Rejection &) const = default;
};

/// A part of an issue that can differ between the shared board and the gatekeeper's. `Whole` means that the
/// gatekeeper does not have the issue at all.
enum class IssuePart : std::uint8_t { Whole, Title, Description, Lane, Tags, Assignees, Comments };

/// All that is shown of an issue to anyone but a gatekeeper, with what the gate has made of it.
struct IssuePage : IssueDetail {
    QString laneId;
    std::vector<Attachment> attachments;
    std::vector<MentionedIssue> mentions;
    std::optional<ImportOrigin> imported;
    std::vector<AwaitedLink> awaitedLinks;
    std::vector<Rejection> rejections;
    std::vector<IssuePart> gatekeeperDiffers;
    /// When the mandate that it is running under ends. 0 if there is none.
    qint64 runningUntil = 0;
    /// Whether it is open, no note, and could be made an order.
    bool isAdoptable = false;
    /// In all its rounds.
    Usage usage;

    bool operator==(const IssuePage &) const = default;
};

IssuePage pageOf(const SharedReader &reader, const Node &issue);
Result<IssuePage> showIssue(const SharedReader &reader, const std::string &ref);

} // namespace dd
