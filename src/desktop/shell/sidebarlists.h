#pragma once

#include "desktop/binding/listmodel.h"
#include "desktop/shell/navigation.h"

namespace dd {

/// The views that the sidebar lists. A row's key is the view's name.
class ViewListModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        dd::Navigation *navigation READ navigation WRITE setNavigation NOTIFY navigationChanged REQUIRED)
    /// The Navigation.View that it starts with, and the one that it ends with.
    Q_PROPERTY(int first MEMBER m_first NOTIFY navigationChanged)
    Q_PROPERTY(int last MEMBER m_last NOTIFY navigationChanged)

public:
    enum Role : std::uint16_t { PlaceRole = FirstRole, TitleRole };
    Q_ENUM(Role)

    Navigation *navigation() const { return m_navigation; }
    void setNavigation(Navigation *navigation);

Q_SIGNALS:
    void navigationChanged();

protected:
    QVariant valueOf(int row, int role) const override;

private:
    struct Entry {
        Navigation::View view;
        QString title;

        bool operator==(const Entry &) const = default;
    };

    void update();

    Navigation *m_navigation = nullptr;
    int m_first = 0, m_last = Navigation::NoView - 1;
};

/// The linked repositories, with how their fetching stands.
class LinkedListModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        dd::Navigation *navigation READ navigation WRITE setNavigation NOTIFY navigationChanged REQUIRED)

public:
    enum Role : std::uint16_t { LabelRole = FirstRole, FetchingRole, ErrorRole };
    Q_ENUM(Role)

    Navigation *navigation() const { return m_navigation; }
    void setNavigation(Navigation *navigation);

Q_SIGNALS:
    void navigationChanged();

protected:
    QVariant valueOf(int row, int role) const override;

private:
    struct Entry {
        QString id, label, error;
        bool isFetching;

        bool operator==(const Entry &) const = default;
    };

    void update();

    Navigation *m_navigation = nullptr;
};

} // namespace dd
