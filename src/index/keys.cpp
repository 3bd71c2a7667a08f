#include "index/keys.h"

#include "base/text.h"
#include "log/ids.h"

namespace dd {

IndexKey keyOfId(std::string_view id)
{
    return checksumOf(id) >> (64 - IndexKeyBits);
}

IndexKey keyOfRef(std::string_view id)
{
    return keyOfId(refOf(id));
}

IndexKey keyOfDigest(const Digest &digest)
{
    return keyOfId(bytesOf(digest));
}

IndexKey keyOfNeighbours(IndexKey issue)
{
    return issue ^ 1;
}

IndexKey keyOfClaimant(const PublicKey &key)
{
    return keyOfDigest(key) ^ 1;
}

IndexKey keyOfTicketUse(const Record &join)
{
    return keyOfId(std::to_string(join.body().number("use")).append(bytesOf(join.key)));
}

bool isAboutIssues(const Record &record)
{
    using enum RecordKind;
    constexpr std::array Kinds{Seal,   Approve, Baseline, Exclude, Verdict, Link,  Claim, Import, Field,
                               Result, Adopt,   SendBack, Settle,  Mandate, Usage, Alive, Rank,   HoldBack};
    return contains(Kinds, record.kind) && !record.purges;
}

void addIssueKeys(const Record &record, std::vector<IndexKey> &keys)
{
    // Their lines say it all, and they are half of all records.
    if (record.vouches() || record.kind == RecordKind::Verdict)
        return;
    thread_local FlatJson body;
    body.read(record.line.text);
    if (record.kind == RecordKind::Link) {
        for (const auto &[end, project] : {std::pair{"from", "fromProject"}, {"to", "toProject"}}) {
            if (!body.has(project))
                keys.push_back(keyOfRef(body.text(end)));
        }
        return;
    }
    // A goal's date names no issue, whatever else it says.
    if (const std::string_view id = body.text("issue");
        !id.empty() && (record.kind != RecordKind::Field || body.text("field") != "target"))
        keys.push_back(keyOfRef(id));
    if (record.kind != RecordKind::Field)
        std::ranges::transform(body.texts("issues"), std::back_inserter(keys), keyOfRef);
}

} // namespace dd
