#pragma once

#include "service/session/outbox.h"
#include "store/sync.h"

#include <map>
#include <set>

namespace dd {

/// The lines that were written on this machine and have never been on the branch, oldest first within each
/// kind.
std::vector<Line> linesWrittenHere(Store &store);

/// Replaces unpublished lines, signs the identity's later records again to match, and erases the old ones. No
/// other machine ever learns of those, so the key's chain does not fork.
class Resigning
{
public:
    /// Fetches, in case a push arrived without an answer, and then holds back syncs and writes.
    static Result<Resigning> begin(Session &session);

    /// The signature in a record's new text does not matter.
    void replace(const Line &line, std::string text);
    /// Erases the image of an attachment that is being replaced, unless another has it too.
    void dropImage(const Event &attachment);
    void note(OutboxNote note) { m_notes.push_back(std::move(note)); }
    /// Lets `commit` sign other identities' records again too, where their keys are here and have no
    /// passphrase.
    void useOtherKeysHere();
    /// Fails if another key's record names a line that would change.
    Result<> commit();
    /// The hash that a line has after the commit.
    Digest successorOf(const Digest &line) const { return valueOr(m_successors, line, line); }

private:
    Resigning(Session &session, const SigningKey &key, SyncPause pause, Journal::Lock lock);

    Session &m_session;
    std::map<PublicKey, SigningKey> m_keys;
    SyncPause m_pause;
    Journal::Lock m_lock;
    std::map<Digest, std::string> m_texts;
    std::set<std::string> m_images;
    std::vector<OutboxNote> m_notes;
    HashMap<Digest, Digest> m_successors;
};

} // namespace dd
