#pragma once

#include "reading/issues.h"
#include "service/people/enrolment.h"
#include "service/sync/publishing.h"

#include <variant>

namespace dd {

/// Starting or protecting a project, and joining one.

struct InitProject {
    /// Whether only to show what would be cleared.
    bool preview = false;
    /// If given, go ahead only if the board is still the one whose preview had this id.
    std::optional<std::string> baseline;
    /// Whether to go ahead although another key claims to be the root.
    bool force = false;
    /// Whether to put Epiq's project file into the work tree.
    bool forEpiq = false;
};

/// All that protecting an existing board would clear for the gatekeeper.
struct BaselinePreview {
    struct Thread {
        Issue issue;
        std::vector<Comment> comments;
    };
    struct Setting {
        /// "board", "lane", "goal", "tag" or "contributor".
        QString kind;
        QString name, description;
    };

    QString project, id;
    qint64 events = 0;
    std::vector<Thread> issues;
    std::vector<Setting> settings;
};

struct Founded {
    /// The project's id, and the root's fingerprint.
    QString project, root;
    /// How many lines the baseline has. Nothing if this identity was the root already.
    std::optional<qint64> cleared;
    Publication publication;
};

/// Makes the session's identity the root. There is no preview for one that is the root already.
Result<std::variant<Founded, BaselinePreview>> initProject(Session &session, const InitProject &request);

/// Makes the session's identity the root, with only some events as its baseline. Returns how many.
Result<qint64> becomeRootOver(Session &session, const std::function<bool(const Event &)> &isCleared);

struct JoinProject {
    /// The root's fingerprint, or an invitation. It may be left out if this machine has pinned the root.
    std::optional<QString> root;
    Role role = Role::Agent;
};

struct Joined {
    /// `root` and `key` are fingerprints.
    QString project, root, key, name;
    /// The role that it has, and the one that it asked for.
    Role role = Role::None, wants = Role::None;
    Publication publication;
    /// The approvals remote that the invitation has set, if any.
    QString approvals;
};

/// Syncs, and pins the root with that fingerprint or invitation. With none, one must be pinned already.
Result<PublicKey> pinRoot(Session &session, const std::optional<QString> &given);
/// Pins the root on this machine, and asks to be enrolled.
Result<Joined> joinProject(Session &session, const JoinProject &request);
Result<Invitation> invite(Session &session);

} // namespace dd
