AC_PREREQ([2.69])
AC_INIT([leaper], [1.3.0])
AC_CONFIG_SRCDIR([src/leaper.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIR([m4])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_PROG_AWK
AC_PROG_LN_S
AM_PROG_AR
LT_INIT([disable-static dlopen])
PKG_PROG_PKG_CONFIG
PKG_INSTALLDIR

AC_CHECK_TYPE([__int128], [], [AC_MSG_ERROR([leaper needs GCC or Clang on a 64-bit system])])
AC_SEARCH_LIBS([dlopen], [dl], [], [AC_MSG_ERROR([dlopen was not found])])
AC_SEARCH_LIBS([pthread_create], [pthread], [], [AC_MSG_ERROR([POSIX threads were not found])])
PKG_CHECK_MODULES([YAML], [yaml-0.1], [],
                  [AC_MSG_ERROR([libyaml was not found; install it (libyaml-dev), or run ./bootstrap])])

# LEAPER_OPTIONAL(name, PREFIX, pkg-config module, purpose)
AC_DEFUN([LEAPER_OPTIONAL], [
  AC_ARG_WITH([$1], [AS_HELP_STRING([--without-$1], [do without $3, which is for $4])])
  have_$1=no
  AS_IF([test "x$with_$1" != xno], [PKG_CHECK_MODULES([$2], [$3], [have_$1=yes], [have_$1=no])])
  AS_IF([test "x$with_$1" = xyes && test $have_$1 = no], [AC_MSG_ERROR([$3 was not found])])
  AS_IF([test $have_$1 = yes], [AC_DEFINE([HAVE_$2], [1], [Define if $3 is there, for $4.])])
  AM_CONDITIONAL([HAVE_$2], [test $have_$1 = yes])
  AC_SUBST([have_$1])
])
LEAPER_OPTIONAL([gmp], [GMP], [gmp], [counts past 64 bits])
LEAPER_OPTIONAL([png], [PNG], [libpng], [PNG pictures])
LEAPER_OPTIONAL([check], [CHECK], [check], [make check])
LEAPER_OPTIONAL([igraph], [IGRAPH], [igraph], [make bench])
LEAPER_OPTIONAL([tcod], [TCOD], [libtcod], [make bench])

# Without shared objects there can be no plugins.
AC_SUBST([enable_shared])
AM_CONDITIONAL([WITH_PLUGINS], [test "x$enable_shared" = xyes])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings in the source as errors])])
AS_IF([test "x$enable_werror" = xyes], [AC_SUBST([WERROR], [-Werror])])

AC_CONFIG_FILES([Makefile leaper.pc:src/leaper.pc.in])
AC_OUTPUT

AC_MSG_NOTICE([GMP: $have_gmp, libpng: $have_png, Check: $have_check, plugins: $enable_shared])
