#pragma once

#include "log/event.h"
#include "trust/record.h"

/// The keys by which the index is searched, and which of them each line has.
namespace dd {

/// A short hash of an id, a ref, a line or a signer. Keys can collide, so a search may find more than is
/// needed, but never less.
using IndexKey = std::uint64_t;
inline constexpr int IndexKeyBits = 40;

IndexKey keyOfId(std::string_view id);
/// The key of an issue or another thing, given its id or its ref. Things that share a ref share a key.
IndexKey keyOfRef(std::string_view id);
/// The key of a line, or of a signer.
IndexKey keyOfDigest(const Digest &digest);
/// The key of the issues that one is linked to, given its own.
IndexKey keyOfNeighbours(IndexKey issue);
IndexKey keyOfClaimant(const PublicKey &key);
IndexKey keyOfTicketUse(const Record &join);

/// Whether a record matters only to the issues and lines that it names, so that it can be filed with those.
bool isAboutIssues(const Record &record);
/// Appends the keys of the issues that such a record names by id.
void addIssueKeys(const Record &record, std::vector<IndexKey> &keys);

} // namespace dd
