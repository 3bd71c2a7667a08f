#pragma once

#include "desktop/driver.h"
#include "support/world.h"

#include <QObject>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTest>

#include <map>

namespace dd::testing {

/// The tests of the real window on one topic. Each file NAMEtests.cpp defines one and registers it as NAME.
class Topic : public QObject
{
    Q_OBJECT

public:
    static std::map<QString, Topic *(*)()> &all();

    template <class Tests>
    static bool add(const char *name)
    {
        return all().emplace(name, []() -> Topic * { return new Tests; }).second;
    }

protected Q_SLOTS:
    /// Any warning fails a test.
    static void init();
};

/// The open issues as "Lane:Title", in board order and separated by spaces.
QString lanesAndTitles(const User &user);
/// Goes through the inbox's page until that button can be clicked.
void readUntil(const Driver &window, const QString &button);
/// The same, and then clicks it.
void decide(const Driver &window, const QString &button);
/// Waits until the page of the relay with that title is on show.
void awaitPage(const Driver &window, const QString &title);
/// Runs a command through the palette.
void runCommandNamed(const Driver &window, const QString &title);

} // namespace dd::testing
