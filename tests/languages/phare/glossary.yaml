conditions:
  transi: {name: Transi, text: Vos doigts ne répondent plus.}
terms:
  veille: {name: Veille, text: Une nuit passée près de la lampe.}
