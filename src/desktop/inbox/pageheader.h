#pragma once

#include "desktop/inbox/pagesource.h"

namespace dd {

/// What stays in view above a page.
struct PageHeader {
    Q_GADGET
    QML_VALUE_TYPE(pageHeader)
    Q_PROPERTY(QString icon MEMBER icon CONSTANT)
    Q_PROPERTY(QString kindName MEMBER kindName CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString author MEMBER author CONSTANT)
    Q_PROPERTY(QString time MEMBER time CONSTANT)
    /// The issue's ref and its goal.
    Q_PROPERTY(QString place MEMBER place CONSTANT)
    /// The issue that can be opened beside it, if there is one.
    Q_PROPERTY(QString issueId MEMBER issueId CONSTANT)
    Q_PROPERTY(bool isPressing MEMBER isPressing CONSTANT)
    Q_PROPERTY(bool isSnoozed MEMBER isSnoozed CONSTANT)
    Q_PROPERTY(bool maySnooze MEMBER maySnooze CONSTANT)
    /// Whether it has text that can be formatted.
    Q_PROPERTY(bool hasProse MEMBER hasProse CONSTANT)

public:
    QString icon, kindName, title, author, time, place, issueId;
    bool isPressing = false, isSnoozed = false, maySnooze = false, hasProse = false;

    /// `order` is the ref of the order that is on show, if the page has parts.
    static PageHeader of(const ChosenPages &chosen, const QString &order);
    bool operator==(const PageHeader &) const = default;
};

} // namespace dd
