# Only the probe needs libibverbs, and ibdoctor must be there to say that it is missing. The recipes need nothing.
%global __requires_exclude_from ^(%{_libexecdir}/ibdoctor/ibdoctor-probe|%{_datadir}/.*)$

Name:           ibdoctor
Version:        0.1.0
Release:        1%{?dist}
Summary:        Find out why InfiniBand or RDMA is broken
License:        BSD-2-Clause
Source0:        ibdoctor-%{version}.tar.gz

BuildRequires:  gcc
BuildRequires:  meson >= 0.58
BuildRequires:  pkgconfig(glib-2.0) >= 2.56
BuildRequires:  pkgconfig(jansson) >= 2.14
BuildRequires:  pkgconfig(yaml-0.1)
BuildRequires:  pkgconfig(libpcre2-8)
BuildRequires:  pkgconfig(libarchive) >= 3.3.3
BuildRequires:  pkgconfig(smartcols)
BuildRequires:  pkgconfig(sqlite3) >= 3.26
BuildRequires:  pkgconfig(libibumad)
BuildRequires:  pkgconfig(libibmad)
BuildRequires:  pkgconfig(libibverbs)
BuildRequires:  pkgconfig(librdmacm)
Recommends:     libibverbs
Recommends:     librdmacm

# Loaded on demand, so not found by itself.
Requires:       libarchive%{?_isa}

%description
ibdoctor reads logs, checks the host, probes verbs and scans the fabric, then
says what is wrong, where, on what evidence and what to do next. It never
changes a host or a fabric.

%prep
%setup -q

%build
%set_build_flags
meson setup build --buildtype=plain --prefix=%{_prefix} --libexecdir=%{_libexecdir} --mandir=%{_mandir}
ninja -C build %{?_smp_mflags}

%install
DESTDIR=%{buildroot} ninja -C build install

%files
%license LICENSE
%{_bindir}/ibdoctor
%{_libexecdir}/ibdoctor/
%{_datadir}/ibdoctor/
%{_datadir}/bash-completion/completions/ibdoctor
%{_datadir}/zsh/site-functions/_ibdoctor
%doc %{_datadir}/doc/ibdoctor/
%{_mandir}/man1/ibdoctor*.1*
