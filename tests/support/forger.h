#pragma once

#include "support/world.h"

namespace dd::testing {

/// Signs any record with a user's key, whether or not that key may say such a thing.
class Forger
{
public:
    /// Continues the key's chain as that user's machine knows it now.
    explicit Forger(const User &user);

    QByteArray sign(RecordKind kind, const JsonWriter &body);
    QByteArray seal(const QByteArrayList &lines) { return sign(RecordKind::Seal, naming(lines)); }
    static JsonWriter naming(const QByteArrayList &lines);
    /// Poses as a person, under the given grant.
    void claimAuthority(const Digest &grant, std::int64_t clock);

    SigningKey key;
    std::string project;
    ChainPosition position;
    std::int64_t time = 1'800'000'000'000;

private:
    explicit Forger(const std::unique_ptr<Session> &session);
};

} // namespace dd::testing
