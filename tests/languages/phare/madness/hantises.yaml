title: Hantises
rows:
  - {name: Insomnie, text: Vous comptez les éclats de la lampe., lasts: <d4> nuits}
  - {name: Vertige, text: L’escalier ne finit plus., lasts: une heure}
