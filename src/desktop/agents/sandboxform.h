#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "desktop/binding/write.h"
#include "service/kits/kit.h"

namespace dd {

/// Makes the files for an agent's sandbox or a gatekeeper's client as the form is typed, and saves them.
class SandboxForm : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name MEMBER m_name NOTIFY requestChanged)
    /// The workflow repository's address. Empty for origin's.
    Q_PROPERTY(QString url MEMBER m_url NOTIFY requestChanged)
    /// Addresses, separated by spaces or commas.
    Q_PROPERTY(QString pushTo MEMBER m_pushTo NOTIFY requestChanged)
    Q_PROPERTY(QString readFrom MEMBER m_readFrom NOTIFY requestChanged)
    /// As for the command `sandbox`. With no client the kit is only files to set up by hand.
    Q_PROPERTY(QString role MEMBER m_role NOTIFY requestChanged)
    Q_PROPERTY(QString client MEMBER m_client NOTIFY requestChanged)
    Q_PROPERTY(QString engine MEMBER m_engine NOTIFY requestChanged)
    /// Empty while there is no name, or `problem` says why there are no files.
    Q_PROPERTY(QStringList fileNames READ fileNames NOTIFY changed)
    Q_PROPERTY(dd::Problem problem READ problem NOTIFY changed)
    /// The index of the file that `purpose` and `content` are of.
    Q_PROPERTY(int shown MEMBER m_shown NOTIFY changed)
    Q_PROPERTY(QString purpose READ purpose NOTIFY changed)
    Q_PROPERTY(QString content READ content NOTIFY changed)
    Q_PROPERTY(dd::Write *saving READ saving CONSTANT)

public:
    SandboxForm();

    Q_INVOKABLE void save(const QString &folder);
    /// A QList<Choice> of those that can have that kind of kit.
    Q_INVOKABLE static QVariant clients(bool forGatekeeper);

    QStringList fileNames() const;
    Problem problem() const { return isAsking() ? m_kit.problem() : Problem(); }
    QString purpose() const { return shownFile().purpose; }
    QString content() const { return shownFile().content; }
    Write *saving() const { return m_saving; }

Q_SIGNALS:
    void requestChanged();
    void changed();
    void saved(const QString &notice);

protected:
    void follow() override;

private:
    bool isAsking() const { return isActive() && !m_name.trimmed().isEmpty(); }
    MakeKit request() const;
    std::span<const KitFile> files() const;
    KitFile shownFile() const;

    QString m_name, m_url, m_pushTo, m_readFrom, m_client, m_engine;
    QString m_role = QStringLiteral("agent");
    int m_shown = 0;
    Write *m_saving = new Write(this, {});
    Live<Kit> m_kit{[this] { Q_EMIT changed(); }};
};

} // namespace dd
