#pragma once

#include "base/jsonwriter.h"
#include "log/flatjson.h"

#include <QStringList>

namespace dd {

/// What a kit gives its sandbox, besides the workflow repository.
struct Grants {
    QStringList pushTo, readFrom;
    /// Whoever can call a model can send it anything, even under another account's key. That is a way out.
    QString modelHost;
    /// Whether the network is limited to these, and the token and the model's key stay outside.
    bool isConfined = true;

    bool holdsPrivateData() const { return !pushTo.isEmpty() || !readFrom.isEmpty() || !isConfined; }
    /// One sentence for each.
    QStringList words() const;

    /// As a `declare` record has them.
    JsonWriter fields() const;
    static Grants read(const FlatJson &body);
};

} // namespace dd
