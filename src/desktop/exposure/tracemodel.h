#pragma once

#include "desktop/binding/listmodel.h"
#include "service/security/trace.h"

namespace dd {

/// The places where a text stands, each with who has been given it.
class TraceModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use TextTrace.places")

public:
    enum Role : std::uint16_t {
        HashRole = FirstRole,
        /// The words around the match.
        ExcerptRole,
        WhatRole,
        AuthorRole,
        IssueRole,
        /// A sentence for each release, and for what else has or has not become of it.
        ReleasesRole,
        MayQuarantineRole,
    };
    Q_ENUM(Role)

    using ListModel::ListModel;

    /// `mayDecide` is whether the person is an owner or an approver.
    void show(const std::vector<TracedText> &places, bool mayDecide);

protected:
    QVariant valueOf(int row, int role) const override;

private:
    struct Entry {
        QString key;
        TracedText place;
        QString releases;
        bool mayQuarantine = false;

        bool operator==(const Entry &) const = default;
    };

    static QString releasesOf(const TracedText &place);
};

} // namespace dd
