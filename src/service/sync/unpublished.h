#pragma once

#include "service/session/session.h"

/// Taking back what has not left this machine. Publishing is all or nothing, so one write that the server
/// refuses would otherwise hold back every later one for good.
namespace dd {

struct UnpublishedWrite {
    /// The start of its line's hash.
    QString id;
    QString what, text;
    /// The ref of what it is about, if anything.
    QString issue;
    /// Whose key signed it. Nobody else can change it.
    QString signer;
    bool isOwn = false;
    /// Whether the scanner takes a part of it for a credential.
    bool looksSecret = false;

    bool operator==(const UnpublishedWrite &) const = default;
};

/// The events, and the reasons for decisions, that this machine has yet to publish, oldest first.
std::vector<UnpublishedWrite> listUnpublished(Session &session);

/// Erases a write, with any later one about what it created. Returns those. A decision only loses its reason.
Result<std::vector<UnpublishedWrite>> discardUnpublished(Session &session, const std::string &id);
/// Erases a write's text, and puts another in its place. Returns the write as it then is.
Result<UnpublishedWrite> rewordUnpublished(Session &session, const std::string &id, const std::string &text);

} // namespace dd
