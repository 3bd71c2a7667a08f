#pragma once

#include "desktop/binding/write.h"
#include "desktop/repositories/repositorycardmodel.h"
#include "desktop/shell/catalogue.h"

namespace dd {

/// The linked repositories with the state of their fetches, and what can be done to one. Each is named by
/// its id.
class Repositories : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::Catalogue *catalogue MEMBER m_catalogue NOTIFY catalogueChanged REQUIRED)
    Q_PROPERTY(dd::RepositoryCardModel *cards READ cards CONSTANT)
    /// Whether there is any besides the workflow repository.
    Q_PROPERTY(bool hasLinks READ hasLinks NOTIFY changed)
    Q_PROPERTY(dd::Write *removing READ removing CONSTANT)

public:
    Repositories();

    Q_INVOKABLE void refreshAll();
    Q_INVOKABLE void refreshOrCancel(const QString &id);
    Q_INVOKABLE void fetchOlder(const QString &id);
    /// Answers a card's problem. An address that no person has approved is allowed on this machine, and any
    /// other is fetched again.
    Q_INVOKABLE void remedy(const QString &id);
    Q_INVOKABLE void remove(const QString &id);

    RepositoryCardModel *cards() const { return m_cards; }
    bool hasLinks() const { return m_hasLinks; }
    Write *allowing() const { return m_allowing; }
    Write *removing() const { return m_removing; }

Q_SIGNALS:
    void catalogueChanged();
    void changed();

protected:
    void follow() override;

private:
    void update();
    /// Empty if there is no such card.
    RepositoryFacts factsOf(const QString &id) const;

    Catalogue *m_catalogue = nullptr;
    bool m_hasLinks = false;
    RepositoryCardModel *m_cards = new RepositoryCardModel(this);
    Write *m_allowing = new Write(this, {.announcesErrors = true});
    Write *m_removing = new Write(this, {});
};

} // namespace dd
